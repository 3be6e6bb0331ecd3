package java

import "example.com/gridlab/internal/lang/tokens"

const syntax = tokens.Java
