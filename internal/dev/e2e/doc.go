// Package e2e holds only tests: of installing gridlab, and of using it on a
// learner's machine, with the real Jupyter, kernel and browser.
package e2e
