package python

import "example.com/gridlab/internal/lang/tokens"

const deepCopy = "[row[:] for row in %[1]s]"

var syntax = &tokens.Syntax{
	Keywords: "elif def class import from as in is and or not lambda pass global nonlocal with try except finally " +
		"raise yield del assert True False None",
	Layout: tokens.Indented, Not: "not ", Divide: "//", ElseIf: "elif",
	EndsLine: func(f *tokens.File, open tokens.Token, _ string) bool {
		return open.Kind == tokens.None && len(f.Tokens) > 0 && !f.At(len(f.Tokens)-1).Is(";")
	},
	Min:    "min(%s, %s)",
	Prints: "print pprint write", Prompts: "input", Silenced: "0 and %s",
	Slips: []tokens.Slip{
		{Weight: 0.6, Pairs: "True False"},
		{Weight: 0.5, Pairs: "pop popleft, append appendleft"},
		{Weight: 0.2, Pairs: `%= //=, ' ' '', '' '\n'`},
	},
	Shares: []tokens.Share{
		{
			Pattern: `\[(\[.+\] *\* *(?:\w+|\([^()]+\))|\[.+ for .+\]|\[\])\] *\* *(\w+|\([^()]+\))`,
			Parted:  "[%[1]s for _ in range(%[2]s)]", OneRow: true,
		},
		{Pattern: `(\w+)(?:\[:\]|\.copy\(\))`, Parted: deepCopy},
		{Pattern: `(?:\blist|(?:copy\.)?\bcopy)\((\w+)\)`, Parted: deepCopy},
	},
	Copying: tokens.Copying{
		Row: "%[1]s[:]", Matrix: deepCopy,
		Value: tokens.Keeping{Save: "saved = " + deepCopy, Restore: "%[1]s[:] = saved"},
	},
}
