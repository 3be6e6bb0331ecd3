package js

import "example.com/gridlab/internal/lang/tokens"

const syntax = tokens.JavaScript
