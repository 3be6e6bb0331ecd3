package show

import (
	"iter"

	"example.com/gridlab/gridlib/check"
	"example.com/gridlab/gridlib/judge"
	"example.com/gridlab/internal/report"
)

// YourTurn marks an exercise that has not been attempted: its starter says
// panic(show.YourTurn).
var YourTurn = check.YourTurn //nolint:revive,staticcheck // learners read it as a phrase

// CheckRotate tries f on about a hundred inputs within the limits of Baekjoon
// 16926. If one fails, it draws the smallest that it can find, names the
// mistake if it knows it, and offers a player of f on that input. No verdict fails the cell.
//
// f may panic, print, change a or never return. It is called in a second copy
// of the cell's program, so the statements before this call run again there.
func CheckRotate(f func(a [][]int, r int) [][]int) { Check(judge.Rotate, f) }

// CheckRotateLargeR is [CheckRotate] with R up to 10^9, as in Baekjoon 16927.
func CheckRotateLargeR(f func(a [][]int, r int) [][]int) { checkFunction(judge.Rotate, f, true) }

// CheckFlags is [CheckRotate] for the flags problem.
func CheckFlags(f func(board [][]int, k int) int) { Check(judge.Flags, f) }

// Check is [CheckRotate] for any problem:
//
//	show.Check("spiral", f)  // func(a [][]int) []int
//	show.Check("life", f)    // func(board [][]int, t int) [][]int
//	show.Check("squares", f) // func(a [][]int, turns [][]int) int
func Check(problem judge.Problem, f any) { checkFunction(problem, f, false) }

func checkFunction(problem judge.Problem, f any, largeR bool) {
	withSteps(func() *failure {
		verdict := check.Function(problem, f, checkOptions(largeR))
		told := report.Verdict(lang, verdict)
		told.Link = chapterLink(told.Chapter)
		display(told.HTML(false))
		return failureOf(verdict)
	}, func(failed failure) func() { return failed.callSolution(problem, f) })
}

// Exercise is [CheckRotate] for any other exercise. It shows the first of the
// task's inputs on which yours differs from the reference.
func Exercise[F any](task check.Task[F], yours F) {
	checkExercise(func() check.TaskVerdict { return check.Exercise(task, yours, checkOptions(false)) }, task.Inputs, yours)
}

// checkExercise is not generic, so that a cell need not compile it.
func checkExercise(run func() check.TaskVerdict, inputs iter.Seq[[]any], yours any) {
	withSteps(func() *failure {
		verdict := run()
		display(report.Exercise(lang, verdict).HTML(true))
		return taskFailureOf(verdict)
	}, func(failed failure) func() { return failed.callExercise(inputs, yours) })
}

func checkOptions(largeR bool) check.Options {
	return check.Options{LargeR: largeR, WorkerEnv: workerEnv()}
}
