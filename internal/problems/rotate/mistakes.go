package rotate

import (
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
)

func mistakes() []problem.Mistake {
	return []problem.Mistake{{
		ID: "clockwise", Models: clockwise, Chapter: "03-rotate-once",
		Name: words.Of("The rings turn clockwise", "테두리가 시계 방향으로 돕니다"),
		Hint: words.Of("Your values move the right distance the wrong way. Follow the top-left value for one step: "+
			"where should it go, and where does your code send it?",
			"값이 움직인 거리는 맞지만 방향이 반대입니다. 왼쪽 위의 값을 한 칸만 따라가 보세요. 어디로 가야 하고, 내 코드는 어디로 보내나요?"),
	}, {
		ID: "ignores-r", Models: ignoresR, Chapter: "04-rotate-r-times",
		Name: words.Of("It rotates once, whatever R is", "R과 상관없이 한 번만 회전합니다"),
		Hint: words.Of("Your answer is always the one for R = 1. "+
			"Where does your code use R, and does each rotation start from the result of the last?",
			"답이 언제나 R = 1일 때와 같습니다. R을 어디에서 쓰고 있나요? 각 회전이 바로 앞 회전의 결과에서 시작하나요?"),
	}, {
		ID: "quarter-turn", Models: quarterTurn, Chapter: "03-rotate-once",
		Name: words.Of("The whole matrix turns by 90°", "배열 전체를 90° 돌립니다"),
		Hint: words.Of(
			"That is another problem. Here the matrix keeps its shape. How far does one value travel in one rotation?",
			"그것은 다른 문제입니다. 이 문제에서는 배열의 모양이 바뀌지 않습니다. 한 번 회전할 때 값 하나는 몇 칸 움직이나요?"),
	}, {
		ID: "outer-ring-only", Models: outerRingOnly, Chapter: "03-rotate-once",
		Name: words.Of("Only the outer ring turns", "바깥 테두리만 돕니다"),
		Hint: words.Of("The outer ring is right, and nothing inside it turns. "+
			"What takes your code on to the next ring, and where does that ring start?",
			"바깥 테두리는 맞지만 안쪽은 돌지 않습니다. 내 코드는 어떻게 다음 테두리로 넘어가나요? 그 테두리는 어디에서 시작하나요?"),
	}, {
		ID: "ring-count", Models: ringCount, Chapter: "02-rings",
		Name: words.Of("It counts too many rings", "테두리 개수를 너무 많이 셉니다"),
		Hint: words.Of("Squares are right, but on a long, narrow matrix your code goes on past the last ring. "+
			"Draw this input's rings. Which side runs out first?",
			"정사각형에서는 맞지만, 길쭉한 배열에서는 마지막 테두리를 지나서도 계속 돕니다. 이 입력의 테두리를 그려 보세요. 행과 열 가운데 어느 쪽이 먼저 바닥나나요?"),
	}, {
		ID: "one-modulus", Models: oneModulus, Chapter: "04-rotate-r-times",
		Name: words.Of("One modulus is used for every ring", "모든 테두리에서 R을 같은 길이로 나눕니다"),
		Hint: words.Of("The outer ring is always right, but the inner rings go wrong once R reaches the outer ring's "+
			"length. When the outer ring has gone round once, where are the inner ones?",
			"바깥 테두리는 항상 맞지만, R이 그 길이 이상이면 안쪽 테두리가 틀립니다. 바깥 테두리가 한 바퀴를 돌았을 때 안쪽 테두리는 어디에 있을까요?"),
	}, {
		ID: "ring-length", Models: ringLength, Chapter: "02-rings",
		Name: words.Of("The ring's length is wrong", "테두리의 길이가 틀렸습니다"),
		Hint: words.Of("Your rings turn properly, but R is reduced by a number that is not their length. "+
			"Count the cells of each ring here by hand. Does your formula agree?",
			"테두리는 제대로 돌지만, R을 테두리의 길이가 아닌 수로 나누고 있습니다. 이 입력에서 각 테두리의 칸을 직접 세어 보세요. 내 식의 값과 같나요?"),
	}, {
		ID: "corner-twice", Models: cornerTwice, Chapter: "02-rings",
		Name: words.Of("A corner is taken twice", "모서리 칸을 두 번 넣습니다"),
		Hint: words.Of("A corner belongs to two sides. Print the strip that you make from this input: "+
			"how long is it, and how many cells does the ring have?",
			"모서리 칸은 두 변에 걸쳐 있습니다. 이 입력의 테두리를 한 줄로 펼친 결과를 출력해 보세요. 그 길이가 테두리의 칸 수와 같나요?"),
	}, {
		ID: "overwrite", Models: overwrite, Chapter: "03-rotate-once",
		Name: words.Of("A value is overwritten before it has moved", "옮기기 전에 값을 덮어씁니다"),
		Hint: words.Of("Some value vanishes, and another appears more than once. Follow one that your answer lacks: "+
			"when its cell is written, has it reached its new place yet?",
			"어떤 값은 사라지고 다른 값은 여러 번 나옵니다. 내 답에서 사라진 값 하나를 따라가 보세요. 그 칸에 새 값을 쓸 때, 원래 값은 이미 새 자리로 옮겨져 있나요?"),
	}, {
		ID: "rows-cols-swapped", Models: rowsColsSwapped, Chapter: "01-grids",
		Name: words.Of("Rows and columns are mixed up", "행과 열이 뒤바뀌었습니다"),
		Hint: words.Of("Every square is right and no other shape is. "+
			"Go through each use of N and M, from the first line of input on: does it count rows, or columns?",
			"정사각형에서만 맞습니다. 입력의 첫 줄부터 N과 M을 쓰는 곳을 하나씩 살펴보세요. 그 자리에 필요한 것은 행의 수인가요, 열의 수인가요?"),
	}, {
		ID: "negative-index", Models: negativeIndex, Chapter: "04-rotate-r-times",
		Name: words.Of("An index drops below zero", "인덱스가 음수가 됩니다"),
		Hint: words.Of("Subtracting R can take an index off the strip. Work yours out by hand for this R. "+
			"What is -1 % 4 in your language, and is one more lap always enough?",
			"R을 빼면 인덱스가 범위를 벗어날 수 있습니다. 이 R로 인덱스를 직접 계산해 보세요. 내가 쓰는 언어에서 -1 % 4는 얼마인가요? 길이를 한 번 더하면 언제나 충분할까요?"),
	}, {
		ID: "step-by-step", Slow: true, Chapter: "04-rotate-r-times",
		Name: words.Of("It takes R single steps", "한 칸씩 R번 회전합니다"),
		Hint: words.Of("Your answers are right, but the time grows with R. Turn a 2×2 matrix by hand a few times. "+
			"When do you see an arrangement that you have seen before?",
			"답은 맞지만 R이 커질수록 시간이 늘어납니다. 2×2 배열을 손으로 몇 번 돌려 보세요. 앞에서 본 배치가 언제 다시 나오나요?"),
	}}
}
