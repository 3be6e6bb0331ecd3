package problem

import "testing"

func TestClues(t *testing.T) {
	for log, want := range map[string]Clues{
		"panic: runtime error: index out of range [-3]":                                {HasIndex: true, Index: -3},
		"panic: runtime error: slice bounds out of range [5:4]":                        {HasIndex: true, Index: 5, NotBelow: true},
		"java.lang.ArrayIndexOutOfBoundsException: Index 4 out of bounds":              {HasIndex: true, Index: 4, NotBelow: true},
		"vector::_M_range_check: __n (which is 18446744073709551615) >= this":          {HasIndex: true, Index: -1},
		"File \"my-a.py\", line 3\n x = s[i - r]\nIndexError: list index out of range": {},
		"File \"my-a.py\", line 3\n x = s[i + r]\nIndexError: list index out of range": {NotBelow: true},
		"panic: runtime error: index out of range [4] with length 0":                   {HasIndex: true, Index: 4, HasSize: true, NotBelow: true},
		"runtime error: index -1 out of bounds for type 'int [9][7]'":                  {HasIndex: true, Index: -1, HasSize: true, Size: 9},
		"runtime error: index -1 out of bounds for type 'int [*]'":                     {HasIndex: true, Index: -1},
		"RecursionError: maximum recursion depth exceeded":                             {OtherCause: true, Deep: true},
		"ZeroDivisionError: integer modulo by zero":                                    {OtherCause: true},
		"memory limit exceeded: it held more than 1 GiB":                               {OtherCause: true, Memory: true},
		"java.lang.OutOfMemoryError: Java heap space":                                  {OtherCause: true, Memory: true},
		"signal: segmentation fault":                                                   {},
	} {
		if got := (Outcome{Log: log}).Clues(); got != want {
			t.Errorf("%q: %+v", log, got)
		}
	}
}
