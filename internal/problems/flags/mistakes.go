package flags

import (
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
)

func mistakes() []problem.Mistake {
	return []problem.Mistake{{
		ID: "four-neighbours", Models: fourNeighbors, Chapter: "05-neighbours",
		Name: words.Of("The diagonals are left out", "대각선을 빠뜨렸습니다"),
		Hint: words.Of("Your code sees only the clouds that share a side with a cell. "+
			"How many cells touch a cell in the middle of the board, and how many do you visit?",
			"변이 맞닿은 구름만 보고 있습니다. 게임판 가운데의 칸에는 몇 칸이 닿아 있나요? 내 코드는 그중 몇 칸을 살펴보나요?"),
	}, {
		ID: "wraps-around", Models: wrapsAround, Chapter: "05-neighbours",
		Name: words.Of("One edge sees the opposite edge", "가장자리가 반대편과 이어집니다"),
		Hint: words.Of("A step off the board comes back on the other side. Take a cell in the first row or column: "+
			"which cell does your code reach with an index of -1?",
			"게임판 밖으로 나간 인덱스가 반대편으로 들어옵니다. 첫 행이나 첫 열의 칸에서 인덱스가 -1이 되면 내 코드는 어느 칸에 닿나요?"),
	}, {
		ID: "border-skipped", Models: borderSkipped, Chapter: "05-neighbours",
		Name: words.Of("The border is skipped", "가장자리 칸을 건너뜁니다"),
		Hint: words.Of("The middle of the board is right, but the cells along its edges are left out. "+
			"They have fewer neighbours, not none. Where do your loops start and stop?",
			"게임판의 안쪽은 맞지만 가장자리 칸이 빠져 있습니다. 가장자리 칸은 이웃이 적을 뿐, 없지는 않습니다. 반복문이 어디에서 시작하고 끝나나요?"),
	}, {
		ID: "last-line-skipped", Models: lastLineSkipped, Chapter: "05-neighbours",
		Name: words.Of("The last row or column is skipped", "마지막 행이나 열을 건너뜁니다"),
		Hint: words.Of("Your answers fit a board whose last row or column is left out. "+
			"What is the largest index that each loop, and each bounds check, lets through?",
			"마지막 행이나 열을 빼고 계산한 답과 같습니다. 각 반복문과 범위 검사가 허용하는 가장 큰 인덱스는 얼마인가요?"),
	}, {
		ID: "in-place", Models: inPlace, Chapter: "06-flags",
		Name: words.Of("Counts are mistaken for clouds", "적어 둔 개수를 구름으로 착각합니다"),
		Hint: words.Of("Your code writes counts into the board that it is still reading. "+
			"When it meets a 1 later on, how can it tell a cloud from a flag?",
			"아직 읽고 있는 게임판에 개수를 적고 있습니다. 나중에 1을 만나면 그것이 구름인지 깃발인지 어떻게 알 수 있을까요?"),
	}, {
		ID: "set-not-add", Models: setNotAdd, Chapter: "06-flags",
		Name: words.Of("No flag gets past 1", "깃발의 값이 1을 넘지 못합니다"),
		Hint: words.Of("Every flag of yours has the value 1. Follow a cell that has two clouds beside it: "+
			"what does the second cloud do to it?",
			"모든 깃발의 값이 1입니다. 구름 두 개와 이웃한 칸을 따라가 보세요. 두 번째 구름은 그 칸의 값을 어떻게 바꾸나요?"),
	}, {
		ID: "clouds-get-flags", Models: cloudsGetFlags, Chapter: "06-flags",
		Name: words.Of("Clouds are counted as flags", "구름 칸을 깃발로 셉니다"),
		Hint: words.Of("Some of the cells that you count hide a cloud. "+
			"Which cells may hold a flag, and what does a cloud's cell hold by the time that you count?",
			"구름이 있는 칸까지 세고 있습니다. 깃발은 어떤 칸에 설 수 있나요? 개수를 셀 때 구름 칸에는 어떤 값이 들어 있나요?"),
	}, {
		ID: "at-least-k", Models: atLeastK, Chapter: "06-flags",
		Name: words.Of("Flags above K are counted too", "값이 K보다 큰 깃발도 셉니다"),
		Hint: words.Of(
			"Your flags are right, but you count too many of them. Read the question again: which values does it ask for?",
			"깃발의 값은 맞지만 너무 많이 세고 있습니다. 문제를 다시 읽어 보세요. 값이 얼마인 깃발을 세라고 했나요?"),
	}, {
		ID: "out-of-range", Models: outOfRange, Chapter: "05-neighbours",
		Name: words.Of("An index steps off the board", "인덱스가 게임판을 벗어납니다"),
		Hint: words.Of(
			"It crashes when it looks round a cell on an edge. List the eight neighbours of a corner cell. Which of them exist?",
			"가장자리 칸의 주변을 살펴볼 때 에러가 납니다. 모서리 칸의 이웃 여덟 개를 적어 보세요. 그중 실제로 있는 칸은 어느 것인가요?"),
	}}
}
