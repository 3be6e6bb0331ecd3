package c

import "example.com/gridlab/internal/lang/tokens"

var cSyntax, cppSyntax = syntaxes()

func syntaxes() (c, cpp *tokens.Syntax) {
	choice := tokens.Conditional("")
	c = &tokens.Syntax{
		Keywords: "do switch case default goto sizeof struct enum union typedef const static extern inline register " +
			"volatile true false NULL",
		Typing: tokens.TypeFirst, Macros: true, Not: "!", Divide: "/", ElseIf: "else if",
		ConstantAfter: "case static enum", ConstantGlobals: true,
		Min:    "(%[1]s < %[2]s ? %[1]s : %[2]s)",
		Prints: "printf puts putchar fprintf fputs cout", Silenced: "{ if (0) %s }",
		Slips: []tokens.Slip{
			{Weight: 0.6, Pairs: "first second, front back"},
			{Weight: 0.5, Pairs: "push_back push_front, pop_back pop_front, begin end"},
			{Weight: 0.2, Pairs: `& &&, | ||, "%d " "%d"`},
		},
		Copying: tokens.Copying{Array: tokens.Keeping{
			Save:    "char saved[sizeof %[1]s]; memcpy(saved, %[1]s, sizeof saved);",
			Restore: "memcpy(%[1]s, saved, sizeof saved);",
			Clear:   "memset(%[1]s, 0, sizeof %[1]s);",
		}},
		Packing: &tokens.Packing{Value: choice, Condition: choice, Step: choice, BuildCost: 2},
	}
	cpp = new(*c)
	cpp.Keywords += " nullptr class constexpr using namespace template typename operator new delete this public " +
		"private try catch throw and or not"
	cpp.DigitMark, cpp.Streams, cpp.Constructors, cpp.References = '\'', true, true, true
	cpp.ConstantAfter, cpp.ConstantGlobals, cpp.ConstantSizes = "case constexpr enum", false, true
	cpp.Copying.Value = tokens.Keeping{Save: "auto saved = %[1]s;", Restore: "%[1]s = saved;", Clear: "%[1]s = {};"}
	cpp.Packing = &tokens.Packing{Value: choice, Condition: choice, Step: choice, BuildCost: 6}
	return c, cpp
}
