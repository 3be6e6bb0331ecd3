//go:build !unix && !wasip1

package guard

import "time"

// processorTime makes do with the clock on the wall.
func processorTime() time.Duration { return time.Duration(time.Now().UnixNano()) }
