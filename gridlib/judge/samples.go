package judge

// Sample is an input that a judge prints with its problem, and the output that
// it expects. Both end with a newline.
type Sample struct{ Input, Output string }

// Samples returns the problem's printed samples. Those of [Rotate] are from
// Baekjoon 16926, "배열 돌리기 1", and those of [Flags] from goorm 195689,
// "구름 찾기 깃발". Any other Problem has none.
func (p Problem) Samples() []Sample {
	switch p {
	case Rotate:
		return []Sample{{
			"4 4 2\n1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 16\n",
			"3 4 8 12\n2 11 10 16\n1 7 6 15\n5 9 13 14\n",
		}, {
			"5 4 7\n1 2 3 4\n7 8 9 10\n13 14 15 16\n19 20 21 22\n25 26 27 28\n",
			"28 27 26 25\n22 9 15 19\n16 8 21 13\n10 14 20 7\n4 3 2 1\n",
		}, {
			"2 2 3\n1 1\n1 1\n",
			"1 1\n1 1\n",
		}}
	case Flags:
		return []Sample{{
			"4 2\n0 0 0 1\n0 0 1 0\n0 0 1 0\n0 1 1 1\n",
			"2\n",
		}, {
			"5 8\n0 1 1 1 1\n0 1 0 1 0\n0 1 1 1 1\n0 1 1 0 1\n0 1 0 1 0\n",
			"1\n",
		}}
	}
	return nil
}
