package js

import (
	"strings"

	"example.com/gridlab/internal/lang/tokens"
)

const deepCopy = "%[1]s.map((row) => [...row])"

var syntax = &tokens.Syntax{
	Keywords: "do switch case default class function const let var new this of in typeof import try catch finally " +
		"throw async await true false null undefined",
	Regexps: true, Hoists: true, Not: "!", Divide: "/", ElseIf: "else if",
	EndsLine: func(f *tokens.File, open tokens.Token, rest string) bool {
		last, next := len(f.Tokens)-1, strings.TrimSpace(rest)
		goesOn := next != "" && strings.Contains(".?:+-*/&|,{", next[:1])
		return f.MayEndStatement(last) && !f.At(last).Is("}") && open.Is("", "{") && !goesOn
	},
	Min:    "Math.min(%s, %s)",
	Prints: "log write", Silenced: "{ if (false) %s }",
	Slips: []tokens.Slip{
		{Weight: 1, Pairs: "=== !=="},
		{Weight: 0.5, Pairs: "push unshift, pop shift"},
		{Weight: 0.3, Pairs: "=== >=, === <=, === >, === <"},
		{Weight: 0.2, Pairs: `& &&, | ||, ' ' '', '' '\n'`},
	},
	Shares: []tokens.Share{
		{
			Pattern: `\.fill\(((?:new )?\w*Array\([^()]*\)(?:\.fill\([^()]*\))?|\[\])\)`,
			Parted:  ".fill().map(() => %[1]s)", OneRow: true,
		},
		{Pattern: `\[\.\.\.(\w+)\]`, Parted: deepCopy},
		{Pattern: `(\w+)\.(?:slice\(0?\)|concat\(\))`, Parted: deepCopy},
		{Pattern: `Array\.from\((\w+)\)`, Parted: deepCopy},
	},
	Copying: tokens.Copying{Row: "[...%[1]s]", Matrix: deepCopy},
}
