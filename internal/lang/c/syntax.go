package c

import "example.com/gridlab/internal/lang/tokens"

const cSyntax, cppSyntax = tokens.C, tokens.CPP
