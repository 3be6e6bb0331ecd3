// Package rules holds the tests of what docs/architecture.md says of the source as a whole.
package rules
