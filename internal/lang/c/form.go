package c

import "example.com/gridlab/internal/lang"

var cppForms lang.Forms
