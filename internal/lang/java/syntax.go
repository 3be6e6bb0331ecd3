package java

import "example.com/gridlab/internal/lang/tokens"

const deepCopy = "java.util.Arrays.stream(%[1]s).map(int[]::clone).toArray(int[][]::new)"

var syntax = &tokens.Syntax{
	Keywords: "do switch case default class enum interface static final public private protected import package " +
		"new this throw throws try catch finally extends implements instanceof true false null",
	Typing: tokens.TypeFirst, Generics: true, Hoists: true, ChecksAssignment: true, ConstantAfter: "case",
	Separators: "->", Not: "!", Divide: "/", ElseIf: "else if",
	Min:    "Math.min(%s, %s)",
	Prints: "print println printf write append newLine", Silenced: "{ if (false) %s }",
	Slips: []tokens.Slip{
		{Weight: 0.5, Pairs: "pollFirst pollLast, poll pollLast, removeFirst removeLast, peekFirst peekLast, " +
			"getFirst getLast, addFirst addLast, add addFirst, offerFirst offerLast, offer offerFirst"},
		{Weight: 0.3, Pairs: "print println"},
		{Weight: 0.2, Pairs: `& &&, | ||, "%d " "%d"`},
	},
	Shares: []tokens.Share{
		{Pattern: `(\w+)\.clone\(\)`, Parted: deepCopy},
		{Pattern: `Arrays\.copyOf\((\w+), *[\w.]+\)`, Parted: deepCopy},
	},
	Copying: tokens.Copying{Row: "%[1]s.clone()", Matrix: deepCopy, Value: tokens.Keeping{
		Save: "int[][] saved = " + deepCopy + ";", Restore: "System.arraycopy(saved, 0, %[1]s, 0, saved.length);",
		Clear: "%[1]s = 0;",
	}},
	Packing: &tokens.Packing{
		Value: tokens.Conditional(""), Condition: tokens.Conditional(""),
		Step:      tokens.Conditional("String.valueOf"), // a step must be a statement, as a call is
		BuildCost: 2, WarmsUp: true,
	},
}
