// Package browser is how a cell talks to the page of the book that runs it as
// WebAssembly. It is empty on any other system.
//
// There is no second process there, and no timer can stop a loop. So a program
// announces each call of a learner's function, and the page keeps a journal of
// how they ended. To be rid of a call, or of what calls left in the program's
// variables, the page starts the program again. That start is told the endings
// so far, and makes none of those calls.
//
// The page's side is internal/book/live/web/run/execute.js.
package browser
