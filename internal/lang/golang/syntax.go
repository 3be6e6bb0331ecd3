package golang

import "example.com/gridlab/internal/lang/tokens"

var syntax = &tokens.Syntax{
	Keywords: "switch case default func var const type struct import package range defer go goto map true false nil",
	Layout:   tokens.Braced, Typing: tokens.NameFirst, Hoists: true, Not: "!", Divide: "/",
	EndsLine:      func(f *tokens.File, _ tokens.Token, _ string) bool { return f.MayEndStatement(len(f.Tokens) - 1) },
	ConstantAfter: "case const", ConstantSizes: true,
	Min:    "min(%s, %s)",
	Prints: "Print Println Printf Fprint Fprintln Fprintf WriteString WriteByte", Silenced: "if false { %s }",
	Slips: []tokens.Slip{{Weight: 0.3, Pairs: "Print Println, Fprint Fprintln"}, {Weight: 0.2, Pairs: `"%d " "%d"`}},
	Shares: []tokens.Share{{
		Pattern: `\bcopy\((\w+), *(\w+)\)`,
		Parted:  "for row := range %[2]s { %[1]s[row] = append([]int(nil), %[2]s[row]...) }",
	}},
	Packing: &tokens.Packing{
		Value: returning("int"), Condition: returning("bool"), BuildCost: 6,
		Step: tokens.Choice{
			Open: "func() {", Variant: "if gridlab_change == %d { %s } else",
			Original: "{ ", Close: "}}()",
		},
	},
}

// returning stands in for a conditional expression. A wrong guess at the type is a compile error like any other.
func returning(result string) tokens.Choice {
	return tokens.Choice{
		Open: "func() " + result + " {", Variant: "if gridlab_change == %d { return %s }",
		Original: "return ", Close: "}()",
	}
}
