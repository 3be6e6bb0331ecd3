// Package worker calls a learner's function in another process, since Go can
// neither stop a goroutine nor survive a stack overflow.
//
// A function cannot be sent there. The program is started again instead, and
// runs until it comes to the same check or trace. There it serves requests, and never returns.
//
// In the book's pages there is no other process; see package browser.
package worker

// StackOverflow is the Cause of a crash in a function that calls itself without end.
const StackOverflow = "stack overflow"
