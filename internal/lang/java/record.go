package java

import "example.com/gridlab/internal/lang"

var recorder lang.Recorder
