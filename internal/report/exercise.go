package report

import (
	"slices"
	"strings"

	"example.com/gridlab/gridlib/check"
	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/explain"
)

// Exercise tells the result of checking an exercise.
func Exercise(l words.Lang, v check.TaskVerdict) Report {
	r := newReport(l, v.Kind)
	switch v.Kind {
	case problem.NotAttempted:
		return r
	case problem.Accepted:
		r.Summary = l.Say("Inputs tried: %d. All passed.", "입력 %d개를 모두 통과했습니다.", v.Passed)
		return r
	}
	var scalars []string
	for _, arg := range v.Args {
		if arg.IsGrid || len(arg.Text) > 12 {
			r.Panels = append(r.Panels, valuePanel(l.Say("Input %s", "입력 %s", arg.Name), arg))
		} else {
			scalars = append(scalars, arg.Name+" = "+arg.Text)
		}
	}
	if scalars != nil {
		r.Panels = append(r.Panels,
			Panel{Title: l.Say("Input", "입력"), Text: explain.Excerpt(strings.Join(scalars, "\n"), 20, 80)})
	}
	r.Summary = l.Say("This is the smallest failing input found.", "찾아낸 가장 작은 반례입니다.")
	r.results(v)
	for _, after := range v.Changed {
		before := v.Args[slices.IndexFunc(v.Args, func(arg check.Value) bool { return arg.Name == after.Name })]
		r.note("The result is right, but the call changed %s, which must stay as it was.",
			"결과는 맞지만, 그대로 두어야 할 입력(%s)이 호출 뒤에 바뀌었습니다.", after.Name)
		p := new(Report).differing(after, before) // its notes would speak of a wrong answer
		p.Title = l.Say("%s after the call", "호출한 뒤의 %s", after.Name)
		r.Panels = append(r.Panels, p)
	}
	if v.SharesInput {
		r.note("The values are right, but the result shares memory with the input: writing to one would change the other.",
			"값은 맞지만 결과가 입력과 메모리를 공유합니다. 한쪽을 고치면 다른 쪽도 바뀝니다.")
	}
	if v.SharesItself {
		r.note("The values are right, but parts of the result share memory: writing to one row would change another.",
			"값은 맞지만 결과의 일부가 서로 메모리를 공유합니다. 한 행을 고치면 다른 행도 바뀝니다.")
	}
	if v.KeepsState {
		r.note("The cause is something that an earlier call left behind, "+
			"such as a package-level array that is never cleared. Each call must start afresh.",
			"앞선 호출이 남긴 상태 때문에 틀렸습니다. 전역 배열을 초기화하지 않았을 때 흔히 이렇게 됩니다. 호출할 때마다 새로 시작해야 합니다.")
	}
	r.outcome(v.Outcome)
	return r
}

// results adds the expected results, and the learner's if there are any.
func (r *Report) results(v check.TaskVerdict) {
	expected, yours := r.lang.Say("Expected", "정답"), r.lang.Say("Yours", "내 답")
	if !slices.ContainsFunc(v.Expected, func(v check.Value) bool { return v.IsGrid }) {
		v.Expected, v.Got = joined(v.Expected), joined(v.Got)
	}
	for i, want := range v.Expected {
		r.Panels = append(r.Panels, valuePanel(expected, want))
		switch {
		case i >= len(v.Got):
		case v.Got[i].Wrong:
			p := r.differing(v.Got[i], want)
			r.Panels[len(r.Panels)-1].Focus = p.Focus
			r.Panels = append(r.Panels, p)
		default:
			r.Panels = append(r.Panels, valuePanel(yours, v.Got[i]))
		}
	}
}

// joined returns several results as one, written as a return statement would.
func joined(values []check.Value) []check.Value {
	if len(values) == 0 {
		return nil
	}
	all := values[0]
	for _, v := range values[1:] {
		all.Text, all.Wrong = all.Text+", "+v.Text, all.Wrong || v.Wrong
	}
	return []check.Value{all}
}

// differing returns the panel of a value that is not the one wanted.
func (r *Report) differing(got, want check.Value) Panel {
	if got.IsGrid && len(got.Rows) > 0 {
		p, _ := r.compareGrids(problem.Outcome{Rows: got.Rows}, want.Rows, got.Picture)
		return p
	}
	p := valuePanel(r.lang.Say("Yours", "내 답"), got)
	p.IsWrong = true
	return p
}

func valuePanel(title string, v check.Value) Panel {
	if p := gridPanel(title, v.Rows, v.Picture); p.width() > 0 {
		return p
	}
	return Panel{Title: title, Text: explain.Excerpt(v.Text, 1, 700)}
}
