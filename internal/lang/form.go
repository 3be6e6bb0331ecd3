package lang

// Forms is what a language knows of the sites' forms.
type Forms struct{}
