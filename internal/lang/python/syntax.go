package python

import "example.com/gridlab/internal/lang/tokens"

const syntax = tokens.Python
