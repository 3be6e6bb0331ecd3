package python

import "example.com/gridlab/internal/lang"

var forms lang.Forms
