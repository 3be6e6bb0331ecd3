//go:build !linux && !darwin

package runner

import "os"

// killGroup kills only p, for want of process groups.
func killGroup(p *os.Process) error { return p.Kill() }
