package scan

import "example.com/gridlab/gridlib/words"

// What the reader expects.
var (
	wantHeader = words.Of(`the header "%[1]s" (%[2]s)`, `정수 %[2]s("%[1]s")`)
	wantMatrix = words.Of("rows of integers", "정수로 이루어진 행")
	placeCell  = words.Of("at row %d, column %d", "%d행 %d열")
	placeNamed = words.Of("for %s", "%s 자리")
)

// Faults in the header, or before it.
var (
	errEmpty     = words.Of("expected %s, but the input is empty", "%s부터 나와야 하는데 입력이 비어 있습니다")
	errFound     = words.Of("expected %s, found %s", "%s부터 나와야 합니다 (입력: %s)")
	errHeaderLen = words.Of("expected %s, found %s: %s", "%s부터 나와야 하는데 값이 %s입니다 (입력: %s)")
	errSize      = words.Of("expected %s to be at least %d, found %d", "%s의 값은 %d 이상이어야 합니다 (입력: %d)")
	errRange     = words.Of("expected %s from %s to %s, found %d", "%s의 값은 %s 이상 %s 이하여야 합니다 (입력: %d)")
	errCellLimit = words.Of(
		"expected at most 100,000,000 cells (the limit is 100 million), found %d×%d",
		"칸은 최대 100,000,000개(1억 개)까지 읽을 수 있습니다 (입력: %d×%d)",
	)
	errTooMany = words.Of(
		"expected at most 100,000,000 cells (the limit is 100 million), found more",
		"칸은 최대 100,000,000개(1억 개)까지 읽을 수 있는데 그보다 많습니다",
	)
	errSideLimit = words.Of("expected %s to be at most %s (the limit), found %d", "%s의 값은 최대 %s까지 읽을 수 있습니다 (입력: %d)")
)

// Faults in a value.
var (
	errInteger  = words.Of("expected an integer %s, found %s", "%s에는 정수가 와야 합니다 (입력: %s)")
	errFraction = words.Of(
		"expected an integer %s, found %s; write it with no decimal point, fraction or exponent",
		"%s에는 정수가 와야 합니다 (입력: %s). 소수점, 분수, 지수 표기는 쓸 수 없습니다",
	)
	errOverflow = words.Of(
		"expected an integer that fits in %[2]d bits %[1]s, found %[3]s, which is out of range",
		"%s에는 %d비트 정수가 와야 하는데 범위를 벗어났습니다 (입력: %s)",
	)
	errBit       = words.Of("expected 0 or 1 %s, found %s", "%s에는 0 또는 1이 와야 합니다 (입력: %s)")
	errEmptyCell = words.Of("expected a value %s, found an empty cell", "%s에 값이 있어야 하는데 칸이 비어 있습니다")
	errGrouped   = words.Of(
		"expected plain integers, found %s, which may be one number; write numbers with no thousands separator or "+
			"decimal comma",
		"숫자 하나인지 둘인지 알 수 없습니다 (입력: %s). 천 단위 구분 기호와 소수점 쉼표는 빼고 적어 주세요",
	)
	errMixed = words.Of(
		"expected one kind of separator in a row, found semicolons and another kind; put each row on a line of its own",
		"한 행에서는 구분자를 한 가지만 써야 하는데 세미콜론과 다른 구분자가 섞여 있습니다. 한 줄에 한 행씩 적어 주세요",
	)
	errInvisible = words.Of(
		"expected a visible separator, found only a zero-width character after %s; delete it or type a space",
		"%s 뒤에 눈에 보이는 구분자 없이 폭이 없는 문자만 있습니다. 그 문자를 지우거나 공백으로 바꿔 주세요",
	)
	errDigitRows = words.Of(
		"expected separators between cells, found %s, which may be one number or a row of cells; put spaces between "+
			"cells, or a + before a number",
		"숫자 하나인지 여러 칸인지 알 수 없습니다 (입력: %s). 여러 칸이면 사이에 공백을, 숫자 하나면 앞에 +를 넣어 주세요",
	)
)

// Faults in the shape.
var (
	errRowLen  = words.Of("expected %s in row %d, found %d", "%[2]d행에는 값이 %[1]s 있어야 하는데 %[3]d개입니다")
	errOneLine = words.Of("expected %s after the header (%d×%d), found %d", "헤더 뒤에 값이 %s(%d×%d) 있어야 하는데 %d개입니다")
	errMissing = words.Of("expected %s, found %d before the input ended", "행이 %s 있어야 하는데 그 전에 입력이 끝났습니다 (읽은 행: %d개)")
	errExtra   = words.Of(
		"expected the input to end after %s, found an extra row that starts with %s",
		"행 %s로 입력이 끝나야 하는데 행이 더 있습니다 (첫 값: %s)",
	)
	errTrailing = words.Of(
		"expected the input to end after %s, found %s; leave out what follows the last row, such as a sample's output",
		"행 %s로 입력이 끝나야 하는데 내용이 더 있습니다 (입력: %s). 예제 출력처럼 마지막 행 뒤에 오는 내용은 빼 주세요",
	)
	errLineLen = words.Of("expected %s (%s) on line %d after the grid, found %d",
		"배열 뒤의 %[3]d번째 줄에는 값이 %[1]s(%[2]s) 있어야 하는데 %[4]d개입니다")
	errNoLine = words.Of("expected %s after the grid, found %d before the input ended",
		"배열 뒤에 줄이 %s 있어야 하는데 그 전에 입력이 끝났습니다 (읽은 줄: %d개)")
	errUnopened = words.Of("expected an opening bracket before %s, found none", "닫는 괄호(%s) 앞에 여는 괄호가 없습니다")
	errUnclosed = words.Of("expected a closing bracket, found the end of the input", "닫는 괄호가 나오기 전에 입력이 끝났습니다")
	errEmptyRow = words.Of("expected values between the brackets, found none", "괄호 안에 값이 있어야 하는데 비어 있습니다")
)

// Likely causes.
var (
	hintOtherProblem = words.Of("that looks like the header of the %s problem", "%s 문제의 입력인 것 같습니다")
	hintTitle        = words.Of("line %d, %s, was read as a title", "%d번째 줄(%s)은 제목으로 보고 건너뛰었습니다")
	hintDeleteTitle  = words.Of("if this line is a title, delete it", "이 줄이 제목이라면 지워 주세요")
	hintEncoding     = words.Of("this is not UTF-8 text; save the file as UTF-8", "UTF-8 텍스트가 아닙니다. 파일을 UTF-8로 저장해 주세요")
	hintNoHeader     = words.Of("if line %d is a header, leave it out", "%d번째 줄이 헤더라면 빼 주세요")
	hintInvisible    = words.Of("a zero-width character splits a number in this row", "이 행에는 폭이 없는 문자 때문에 둘로 나뉜 숫자가 있습니다")
)
