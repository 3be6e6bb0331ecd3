//go:build !linux

package judge

func preferHugePages([]int32) {}
