// Package command holds the tests that run the gridlab command as a user does.
package command
