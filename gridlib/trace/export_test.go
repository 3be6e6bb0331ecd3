package trace

// Patience lets a test shorten the wait for stalled code.
var Patience = &patience
