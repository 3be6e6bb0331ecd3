package explain

import "example.com/gridlab/gridlib/check"

// advise names a mistake. A hint says what the runs showed and asks a question;
// it does not give the mended code.
func (r *Report) advise(mistake check.Mistake) {
	l := r.lang
	set := func(chapter, name, koreanName, hint, koreanHint string) {
		r.Chapter, r.Mistake, r.Hint = chapter, l.Pick(name, koreanName), l.Pick(hint, koreanHint)
	}
	r.ReadMore = l.say("Read more:", "자세한 설명:")
	switch mistake {
	case check.Clockwise:
		set("03-rotate-once", "The rings turn clockwise", "테두리가 시계 방향으로 돕니다",
			"Your values move the right distance the wrong way. Follow the top-left value for one step: where should it go, and where does your code send it?",
			"값이 움직인 거리는 맞지만 방향이 반대입니다. 왼쪽 위의 값을 한 칸만 따라가 보세요. 어디로 가야 하고, 내 코드는 어디로 보내나요?")
	case check.IgnoresR:
		set("04-rotate-r-times", "It rotates once, whatever R is", "R과 상관없이 한 번만 회전합니다",
			"Your answer is always the one for R = 1. Where does your code use R, and does each rotation start from the result of the last?",
			"답이 언제나 R = 1일 때와 같습니다. R을 어디에서 쓰고 있나요? 각 회전이 바로 앞 회전의 결과에서 시작하나요?")
	case check.QuarterTurn:
		set("03-rotate-once", "The whole matrix turns by 90°", "배열 전체를 90° 돌립니다",
			"That is another problem. Here the matrix keeps its shape. How far does one value travel in one rotation?",
			"그것은 다른 문제입니다. 이 문제에서는 배열의 모양이 바뀌지 않습니다. 한 번 회전할 때 값 하나는 몇 칸 움직이나요?")
	case check.OuterRingOnly:
		set("03-rotate-once", "Only the outer ring turns", "바깥 테두리만 돕니다",
			"The outer ring is right, and nothing inside it turns. What takes your code on to the next ring, and where does that ring start?",
			"바깥 테두리는 맞지만 안쪽은 돌지 않습니다. 내 코드는 어떻게 다음 테두리로 넘어가나요? 그 테두리는 어디에서 시작하나요?")
	case check.RingCount:
		set("02-rings", "It counts too many rings", "테두리 개수를 너무 많이 셉니다",
			"Squares are right, but on a long, narrow matrix your code goes on past the last ring. Draw this input's rings. Which side runs out first?",
			"정사각형에서는 맞지만, 길쭉한 배열에서는 마지막 테두리를 지나서도 계속 돕니다. 이 입력의 테두리를 그려 보세요. 행과 열 가운데 어느 쪽이 먼저 바닥나나요?")
	case check.OneModulus:
		set("04-rotate-r-times", "One modulus is used for every ring", "모든 테두리에서 R을 같은 길이로 나눕니다",
			"The outer ring is always right, but the inner rings go wrong once R reaches the outer ring's length. When the outer ring has gone round once, where are the inner ones?",
			"바깥 테두리는 항상 맞지만, R이 그 길이 이상이면 안쪽 테두리가 틀립니다. 바깥 테두리가 한 바퀴를 돌았을 때 안쪽 테두리는 어디에 있을까요?")
	case check.RingLength:
		set("02-rings", "The ring's length is wrong", "테두리의 길이가 틀렸습니다",
			"Your rings turn properly, but R is reduced by a number that is not their length. Count the cells of each ring here by hand. Does your formula agree?",
			"테두리는 제대로 돌지만, R을 테두리의 길이가 아닌 수로 나누고 있습니다. 이 입력에서 각 테두리의 칸을 직접 세어 보세요. 내 식의 값과 같나요?")
	case check.CornerTwice:
		set("02-rings", "A corner is taken twice", "모서리 칸을 두 번 넣습니다",
			"A corner belongs to two sides. Print the strip that you make from this input: how long is it, and how many cells does the ring have?",
			"모서리 칸은 두 변에 걸쳐 있습니다. 이 입력의 테두리를 한 줄로 펼친 결과를 출력해 보세요. 그 길이가 테두리의 칸 수와 같나요?")
	case check.Overwrite:
		set("03-rotate-once", "A value is overwritten before it has moved", "옮기기 전에 값을 덮어씁니다",
			"One value vanishes and another appears twice. Look at your first assignment on a ring: what becomes of the value that was in that cell?",
			"어떤 값은 사라지고 다른 값은 두 번 나옵니다. 테두리에서 처음 대입하는 곳을 보세요. 그 칸에 원래 있던 값은 어떻게 되나요?")
	case check.RowsColsSwapped:
		set("01-grids", "Rows and columns are mixed up", "행과 열이 뒤바뀌었습니다",
			"Every square is right and no other shape is. Go through each use of N and M, from the first line of input on: does it count rows, or columns?",
			"정사각형에서만 맞습니다. 입력의 첫 줄부터 N과 M을 쓰는 곳을 하나씩 살펴보세요. 그 자리에 필요한 것은 행의 수인가요, 열의 수인가요?")
	case check.NegativeIndex:
		set("04-rotate-r-times", "An index drops below zero", "인덱스가 음수가 됩니다",
			"Subtracting R can take an index off the strip. Work yours out by hand for this R. What is -1 % 4 in your language, and is one more lap always enough?",
			"R을 빼면 인덱스가 범위를 벗어날 수 있습니다. 이 R로 인덱스를 직접 계산해 보세요. 내가 쓰는 언어에서 -1 % 4는 얼마인가요? 길이를 한 번 더하면 언제나 충분할까요?")
	case check.StepByStep:
		set("04-rotate-r-times", "It takes R single steps", "한 칸씩 R번 회전합니다",
			"Your answers are right, but the time grows with R. Turn a 2×2 matrix by hand a few times. When do you see an arrangement that you have seen before?",
			"답은 맞지만 R이 커질수록 시간이 늘어납니다. 2×2 배열을 손으로 몇 번 돌려 보세요. 앞에서 본 배치가 언제 다시 나오나요?")
	case check.FourNeighbors:
		set("05-neighbours", "The diagonals are left out", "대각선을 빠뜨렸습니다",
			"Your code sees only the clouds that share a side with a cell. How many cells touch a cell in the middle of the board, and how many do you visit?",
			"변이 맞닿은 구름만 보고 있습니다. 게임판 가운데의 칸에는 몇 칸이 닿아 있나요? 내 코드는 그중 몇 칸을 살펴보나요?")
	case check.WrapsAround:
		set("05-neighbours", "One edge sees the opposite edge", "가장자리가 반대편과 이어집니다",
			"A step off the board comes back on the other side. Take a cell in the first row or column: which cell does your code reach with an index of -1?",
			"게임판 밖으로 나간 인덱스가 반대편으로 들어옵니다. 첫 행이나 첫 열의 칸에서 인덱스가 -1이 되면 내 코드는 어느 칸에 닿나요?")
	case check.BorderSkipped:
		set("05-neighbours", "The border is skipped", "가장자리 칸을 건너뜁니다",
			"The middle of the board is right, but the cells along its edges are left out. They have fewer neighbours, not none. Where do your loops start and stop?",
			"게임판의 안쪽은 맞지만 가장자리 칸이 빠져 있습니다. 가장자리 칸은 이웃이 적을 뿐, 없지는 않습니다. 반복문이 어디에서 시작하고 끝나나요?")
	case check.LastLineSkipped:
		set("05-neighbours", "The last row or column is skipped", "마지막 행이나 열을 건너뜁니다",
			"Your answers fit a board whose last row or column is left out. What is the largest index that each loop, and each bounds check, lets through?",
			"마지막 행이나 열을 빼고 계산한 답과 같습니다. 각 반복문과 범위 검사가 허용하는 가장 큰 인덱스는 얼마인가요?")
	case check.InPlace:
		set("06-flags", "Counts are mistaken for clouds", "적어 둔 개수를 구름으로 착각합니다",
			"Your code writes counts into the board that it is still reading. When it meets a 1 later on, how can it tell a cloud from a flag?",
			"아직 읽고 있는 게임판에 개수를 적고 있습니다. 나중에 1을 만나면 그것이 구름인지 깃발인지 어떻게 알 수 있을까요?")
	case check.SetNotAdd:
		set("06-flags", "No flag gets past 1", "깃발의 값이 1을 넘지 못합니다",
			"Every flag of yours has the value 1. Follow a cell that has two clouds beside it: what does the second cloud do to it?",
			"모든 깃발의 값이 1입니다. 구름 두 개와 이웃한 칸을 따라가 보세요. 두 번째 구름은 그 칸의 값을 어떻게 바꾸나요?")
	case check.CloudsGetFlags:
		set("06-flags", "Clouds are counted as flags", "구름 칸을 깃발로 셉니다",
			"Some of the cells that you count hide a cloud. Which cells may hold a flag, and what does a cloud's cell hold by the time that you count?",
			"구름이 있는 칸까지 세고 있습니다. 깃발은 어떤 칸에 설 수 있나요? 개수를 셀 때 구름 칸에는 어떤 값이 들어 있나요?")
	case check.AtLeastK:
		set("06-flags", "Flags above K are counted too", "값이 K보다 큰 깃발도 셉니다",
			"Your flags are right, but you count too many of them. Read the question again: which values does it ask for?",
			"깃발의 값은 맞지만 너무 많이 세고 있습니다. 문제를 다시 읽어 보세요. 값이 얼마인 깃발을 세라고 했나요?")
	case check.OutOfRange:
		set("05-neighbours", "An index steps off the board", "인덱스가 게임판을 벗어납니다",
			"It crashes when it looks round a cell on an edge. List the eight neighbours of a corner cell. Which of them exist?",
			"가장자리 칸의 주변을 살펴볼 때 에러가 납니다. 모서리 칸의 이웃 여덟 개를 적어 보세요. 그중 실제로 있는 칸은 어느 것인가요?")
	default:
		r.Chapter = "08-debugging"
		r.Hint = l.say("No known pattern fits: this may be a rare mistake, or more than one. Follow your code by hand on this input.",
			"알려진 실수 유형과 일치하지 않습니다. 드문 실수이거나 실수가 둘 이상일 수 있습니다. 이 입력으로 코드를 한 줄씩 따라가 보세요.")
	}
	r.ChapterTitle = map[string]string{
		"01-grids":          l.say("chapter 1, Grids", "1장 격자"),
		"02-rings":          l.say("chapter 2, Rings", "2장 테두리"),
		"03-rotate-once":    l.say("chapter 3, Rotate once", "3장 한 번 돌리기"),
		"04-rotate-r-times": l.say("chapter 4, Rotate R times", "4장 R번 돌리기"),
		"05-neighbours":     l.say("chapter 5, Neighbours", "5장 이웃"),
		"06-flags":          l.say("chapter 6, Flags", "6장 깃발"),
		"08-debugging":      l.say("chapter 8, Debugging", "8장 디버깅"),
	}[r.Chapter]
}
