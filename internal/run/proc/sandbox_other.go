//go:build !linux

package proc

import "os/exec"

func mechanism() string { return "" }

func (s *Sandbox) start(cmd *exec.Cmd) error { return cmd.Start() }

func adoptOrphans() {}

func (c *Confined) setLimits() {}

// KillStrays does nothing: only Linux hands gridlab the orphans of its children.
func (c *Confined) KillStrays() {}

func highWater(int) int64 { return 0 }
