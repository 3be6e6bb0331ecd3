package golang

import "example.com/gridlab/internal/lang/tokens"

const syntax = tokens.Go
