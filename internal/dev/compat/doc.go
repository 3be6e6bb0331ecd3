// Package compat tests that gridlib still has the exported API of each release.
//
// A release's declarations are stored in testdata. To store those of a new one,
// check it out and run:
//
//	go test ./internal/dev/compat -store DIR
package compat
