package live

import "example.com/gridlab/gridlib/words"

// phrases holds what the scripts say, as say("name"), which fills in {0}, {1}…
var phrases = map[string]words.Text{
	"run":          {English: "Run", Korean: "실행"},
	"stop":         {English: "Stop", Korean: "중지"},
	"reset":        {English: "Reset", Korean: "원래대로"},
	"undoReset":    {English: "Undo reset", Korean: "내 코드 되살리기"},
	"keys":         {English: "Shift+Enter runs. Esc, then Tab, moves on.", Korean: "Shift+Enter로 실행, Esc 다음 Tab으로 이동"},
	"cellCode":     {English: "Go code of cell {0}", Korean: "{0}번 셀의 Go 코드"},
	"exerciseCode": {English: "Go code of cell {0}, an exercise", Korean: "{0}번 셀, 연습 문제의 Go 코드"},
	"exercise":     {English: "Exercise: write your answer here, and run it", Korean: "연습 문제: 여기에 답을 쓰고 실행해 보세요"},
	"solved":       {English: "✓ Exercise: solved", Korean: "✓ 연습 문제: 풀었습니다"},
	"solvedEarlier": {
		English: "Exercise: you solved it earlier, but the code that is here now has not passed",
		Korean:  "연습 문제: 전에 풀었지만, 지금 코드는 아직 통과하지 않았습니다",
	},
	"anotherCheck": {
		English: "That is not this exercise's check, so the exercise is not marked as solved.",
		Korean:  "이 연습 문제의 채점이 아니어서, 푼 것으로 표시하지 않았습니다.",
	},
	"outdated": {English: "This is from before your edit. Run it again.", Korean: "고치기 전 코드의 결과입니다. 다시 실행해 보세요."},
	"earlier":  {English: "Earlier versions ({0})", Korean: "이전에 쓴 코드({0}개)"},
	"restore":  {English: "Bring it back", Korean: "이 코드 되살리기"},
	"licences": {English: "Licences", Korean: "라이선스"},

	"loading":     {English: "Loading the Go compiler…", Korean: "Go 컴파일러를 불러오는 중…"},
	"loadingSize": {English: "Loading the Go compiler ({0} MB)…", Korean: "Go 컴파일러를 불러오는 중({0} MB)…"},
	"compiling":   {English: "Compiling…", Korean: "컴파일 중…"},
	"running":     {English: "Running…", Korean: "실행 중…"},
	"tried":       {English: "inputs tried: {0}", Korean: "입력 {0}개째"},
	"done":        {English: "Done.", Korean: "실행을 마쳤습니다."},
	"passed":      {English: "Passed.", Korean: "통과했습니다."},
	"failed":      {English: "It failed; see below.", Korean: "실패했습니다. 아래를 보세요."},
	"rejected":    {English: "Not passed; see below.", Korean: "통과하지 못했습니다. 아래를 보세요."},
	"unwritten":   {English: "Your turn: write the function.", Korean: "함수를 직접 작성해 보세요."},
	"stopped":     {English: "Stopped.", Korean: "중지했습니다."},

	"doesNotCompile": {English: "The code does not compile.", Korean: "컴파일 에러가 있습니다."},
	"line":           {English: "line {0}", Korean: "{0}번째 줄"},
	"lineAbove":      {English: "line {0} of a cell above", Korean: "위쪽 셀의 {0}번째 줄"},
	"wholeReport":    {English: "Go's whole report", Korean: "Go가 남긴 메시지 전체"},
	"exit":           {English: "The program ended with exit status {0}.", Korean: "프로그램이 종료 코드 {0}번으로 끝났습니다."},
	"cut":            {English: "That is a lot of output. The rest is not shown.", Korean: "출력이 너무 많아 나머지는 생략합니다."},
	"notGo": {
		English: "This looks like another language. Cells run only Go; the playground judges Python too.",
		Korean:  "다른 언어로 쓴 코드 같습니다. 셀에서는 Go만 실행됩니다. 파이썬은 플레이그라운드에서 채점할 수 있습니다.",
	},
	"time": {
		English: "The program was still running after {0} seconds, so it was stopped. Look for a loop whose condition never turns false.",
		Korean:  "{0}초가 지나도 끝나지 않아 멈췄습니다. 조건이 계속 참인 반복문이 있는지 살펴보세요.",
	},
	"memory": {
		English: "The program ran out of memory: it has 1 GB here. Look for an append in a loop that never ends.",
		Korean:  "메모리 1 GB를 모두 썼습니다. 끝나지 않는 반복문 안에서 append를 하고 있지 않은지 살펴보세요.",
	},
	"stack": {
		English: "Stack overflow: a function keeps calling itself. Look for the case in which it should stop.",
		Korean:  "스택 오버플로: 함수가 자기 자신을 끝없이 호출합니다. 재귀의 종료 조건을 살펴보세요.",
	},
	"output": {
		English: "The program kept printing, so it was stopped. Look for a print in a loop that never ends.",
		Korean:  "출력이 끝나지 않아 멈췄습니다. 끝나지 않는 반복문 안에서 출력하고 있지 않은지 살펴보세요.",
	},
	"timing": {
		English: "These times are your browser's. WebAssembly is slower than Go on a real machine, and not by the same factor for all code.",
		Korean:  "이 브라우저에서 잰 시간입니다. WebAssembly는 컴퓨터에서 직접 실행하는 Go보다 느리고, 느린 정도는 코드마다 다릅니다.",
	},
	"machine": {
		English: "This code needs a real machine, for “{0}”. Run it in JupyterLab.",
		Korean:  "이 코드는 브라우저가 아닌 실제 컴퓨터가 필요합니다({0}). JupyterLab에서 실행하세요.",
	},
	"machineTagged": {English: "This code needs a real machine. Run it in JupyterLab.", Korean: "이 코드는 브라우저가 아닌 실제 컴퓨터가 필요합니다. JupyterLab에서 실행하세요."},
	"machineStored": {English: "It was not run here. The output below comes from a real machine.", Korean: "여기서는 실행하지 않았습니다. 아래는 실제 컴퓨터에서 실행한 결과입니다."},
	"couldNotRun":   {English: "The code could not be run. {0}", Korean: "코드를 실행하지 못했습니다. {0}"},
	"oldBrowser":    {English: "This browser cannot run the compiler. Try a newer one.", Korean: "이 브라우저에서는 컴파일러를 실행할 수 없습니다. 최신 브라우저로 열어 보세요."},
	"missingFile": {
		English: "The book's file live/{0} did not load. Check the connection, or that the whole folder was copied, and reload the page. Your edits are kept.",
		Korean:  "live/{0} 파일을 불러오지 못했습니다. 인터넷 연결이나 폴더 전체를 복사했는지 확인한 뒤 새로 고침하세요. 고친 코드는 그대로 남습니다.",
	},

	"storageRefused": {
		English: "This browser refuses storage, so your edits will be lost when you leave the page. Keep them with “Save all my work”, at the foot of the page.",
		Korean:  "이 브라우저가 저장소 사용을 막고 있어서, 페이지를 떠나면 고친 코드가 사라집니다. 페이지 맨 아래의 ‘내 작업 모두 저장’으로 보관하세요.",
	},
	"storageFull": {
		English: "This browser's storage is full, so your latest edits are not saved. Keep them with “Save all my work”, at the foot of the page.",
		Korean:  "브라우저의 저장소가 가득 차서 방금 고친 코드를 저장하지 못했습니다. 페이지 맨 아래의 ‘내 작업 모두 저장’으로 보관하세요.",
	},
	"bookChanged": {
		English: "This is your version. The book's own has changed since you wrote it; Reset shows it.",
		Korean:  "직접 고친 코드입니다. 그 뒤에 이 셀의 원본이 바뀌었습니다. ‘원래대로’를 누르면 새 원본을 볼 수 있습니다.",
	},
	"strays":      {English: "Your edits to cells that this book does not have ({0})", Korean: "이 강의에 없는 셀에 써 둔 코드({0}개)"},
	"discard":     {English: "Discard", Korean: "지우기"},
	"undoDiscard": {English: "Keep it after all", Korean: "되살리기"},
	"tally":       {English: "Exercises solved: {0} of {1}", Korean: "연습 문제 {1}개 중 {0}개 해결"},
	"tallyAll":    {English: "You have solved {0} of the {1} exercises. This browser keeps your work.", Korean: "연습 문제 {1}개 중 {0}개를 풀었습니다. 푼 내용은 이 브라우저에 저장됩니다."},
	"saveWork":    {English: "Save all my work", Korean: "내 작업 모두 저장"},
	"loadWork":    {English: "Load saved work", Korean: "저장한 작업 불러오기"},
	"workLoaded": {
		English: "Cells loaded: {0}. What they replaced is among each cell's earlier versions.",
		Korean:  "셀 {0}개를 불러왔습니다. 원래 있던 코드는 각 셀의 ‘이전에 쓴 코드’에 남아 있습니다.",
	},
	"notWork": {
		English: "{0} is not a file from “Save all my work”, so nothing was loaded.",
		Korean:  "{0} 파일은 ‘내 작업 모두 저장’으로 만든 파일이 아니어서 불러오지 않았습니다.",
	},

	"program":     {English: "Your program: {0}", Korean: "내 프로그램 채점하기: {0}"},
	"toProgram":   {English: "Check my Python or Go program ↓", Korean: "내 파이썬·Go 프로그램 채점하기 ↓"},
	"programCode": {English: "Paste your Python or Go program", Korean: "파이썬이나 Go 프로그램을 붙여 넣으세요"},
	"programHelp": {
		English: "Paste it as you would submit it. Check finds the smallest input that it gets wrong, and the line to look at. " +
			"Run and Step through give it the input above.",
		Korean: "제출할 코드를 그대로 붙여 넣으세요. ‘채점’은 가장 작은 반례와 살펴볼 줄을 찾아 줍니다. " +
			"‘실행’과 ‘한 단계씩 보기’는 위의 입력을 씁니다.",
	},
	"check":         {English: "Check", Korean: "채점"},
	"step":          {English: "Step through", Korean: "한 단계씩 보기"},
	"harder":        {English: "Check under the wider limits: {0}", Korean: "더 큰 제한으로 채점: {0}"},
	"runs":          {English: "runs: {0}", Korean: "{0}번 실행"},
	"loadingPython": {English: "Loading Python ({0} MB)…", Korean: "파이썬을 불러오는 중({0} MB)…"},
	"noPython":      {English: "Python did not start in this browser. {0}", Korean: "이 브라우저에서 파이썬을 시작하지 못했습니다. {0}"},
	"noProgram":     {English: "Paste a program first.", Korean: "먼저 프로그램을 붙여 넣으세요."},
	"needsCommand": {
		English: "This looks like {0}. Only Python and Go run in this page. For {0} you need the gridlab command, on your own computer.",
		Korean:  "{0} 코드 같습니다. 이 페이지에서는 파이썬과 Go만 실행됩니다. {0} 코드는 내 컴퓨터에서 gridlab 명령으로 채점해야 합니다.",
	},
	"getCommand":   {English: "How to get the command", Korean: "gridlab 명령 설치 방법"},
	"inputTaken":   {English: "The failing input was put into the input box.", Korean: "반례를 위의 입력 칸에 넣었습니다."},
	"useInput":     {English: "Use this input", Korean: "이 입력 가져오기"},
	"copyInput":    {English: "Copy it", Korean: "반례 복사"},
	"shareProgram": {English: "Copy a link with this program", Korean: "이 프로그램을 담은 링크 복사"},
	"tooLongToLink": {
		English: "The program and the input are too long for a link. Choose a sample as the input, or send the text.",
		Korean:  "프로그램과 입력이 너무 길어서 링크에 담을 수 없습니다. 입력을 예제로 바꾸거나, 코드를 복사해 보내세요.",
	},
}
