package java

import "example.com/gridlab/internal/lang"

var forms lang.Forms
