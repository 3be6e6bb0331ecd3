package form

import (
	"regexp"
	"slices"
	"strings"

	"example.com/gridlab/gridlib/problem"
	"example.com/gridlab/gridlib/words"
	"example.com/gridlab/internal/lang"
	"example.com/gridlab/internal/lang/tokens"
	"example.com/gridlab/internal/search"
)

// function is one that a site might call.
type function struct {
	tokens.Function
	class, name string
}

// entries returns the functions that a site might call, or nil if the file is a whole program.
func entries(f lang.File) []function {
	needsMain := f.Syntax.Typing == tokens.TypeFirst && !f.Holds(0, len(f.Tokens), "main")
	if f.Language.Forms.Reads == "" || readsInput(f) && !needsMain {
		return nil
	}
	var uncalled []function
	end, hasMain := 0, false
	for _, found := range f.Functions() {
		if found.Name < end {
			continue // it lies inside the last
		}
		end = found.End
		fn := function{found, classOf(f.File, found.Name), f.At(found.Name).Text}
		if _, known := sites[fn.name]; known || fn.name == "solution" {
			return []function{fn}
		}
		hasMain = hasMain || fn.name == "main"
		if !f.Holds(0, fn.Name, fn.name) && !f.Holds(fn.End, len(f.Tokens), fn.name) && fn.name != "__init__" {
			uncalled = append(uncalled, fn)
		}
	}
	if hasMain {
		return nil
	}
	return uncalled
}

// classOf returns the name of the innermost class that holds token i, or "".
func classOf(f *tokens.File, i int) string {
	for at := i - 1; at >= 0; at-- {
		if !f.At(at).Is("class", "struct") {
			continue
		}
		end := f.Next(f.Find(at, "{", ";"))
		if f.Syntax.Layout == tokens.Indented {
			end = f.StatementEnd(at)
		}
		if end > i {
			return f.At(at + 1).Text
		}
	}
	return ""
}

// drive makes a whole program of the first function that fits the problem.
func (s *Submission) drive(functions []function) error {
	f, p, first := s.File, s.Problem, functions[0]
	site, known := sites[first.name]
	if known && site.problem != p.Name {
		return refuse("%s is the function of %s, which is the problem %s here. Check it as that problem.",
			"%s 함수는 %s의 것이고, 여기서는 %s 문제입니다. 그 문제로 채점하세요.", first.name, site.name, site.problem)
	}
	if p.Programs != nil || f.Language.Forms.Drive == nil {
		return refuse("The file holds the function %s, and reads no input. Add a main program that reads "+
			"standard input, calls it and prints the answer.",
			"이 파일에는 %s 함수만 있고 입력을 읽는 코드가 없습니다. 표준 입력을 읽어 이 함수를 부르고 답을 출력하는 코드를 더하세요.",
			first.name)
	}
	for _, fn := range functions {
		call := lang.Call{
			Class: fn.class, Function: fn.name, Header: header(p.Format), LineLength: len(p.Format.Line),
			Arguments: arguments(f, fn, p.Format, site), Answer: answerOf(f.File, fn, p, site),
			Imports: fn.name != "solution", // Programmers gives none
		}
		if call.Arguments == nil || call.Answer == "" {
			continue
		}
		s.File = lang.NewFile(f.Language, f.Path, f.Language.Forms.Drive(f.File, call))
		note := words.Of("Read as the function %s, whose answer is %s.", "%s 함수를 호출하고, %s을 답으로 읽었습니다.",
			fn.name, answers[call.Answer])
		if known {
			s.enter(site)
			note = words.Of("%s %s", "%s %s", note, site.note())
		}
		if s.returns = call.Answer != "printed"; fn.name == "solution" && call.Answer != "returned" {
			note = words.Of("%s Return the answer before you submit: Programmers judges only what solution returns.",
				"%s 프로그래머스는 solution의 반환값만 채점하므로, 제출하기 전에 답을 return하도록 고치세요.", note)
		}
		s.Notes = append(s.Notes, note)
		return nil
	}
	return refuse("The function %s on line %d does not fit the problem %s. It should take (%s), where a grid is "+
		"a two-dimensional list, array or vector of int, and return the answer. "+
		"Change it so, or add a main program that reads standard input and calls it.",
		"%[2]d번째 줄의 %[1]s 함수는 %[3]s 문제와 모양이 맞지 않습니다. 인자로 (%[4]s)를 받아 답을 반환해야 합니다. "+
			"배열은 int의 2차원 리스트, 배열 또는 vector입니다. 그렇게 고치거나, 표준 입력을 읽어 이 함수를 부르는 코드를 더하세요.",
		first.name, f.At(first.Name).Line, p.Name, usualParameters(p.Format, site))
}

var answers = map[string]words.Text{
	"returned": words.Of("what it returns", "반환한 값"),
	"printed":  words.Of("what it prints", "출력한 내용"),
	"grid":     words.Of("the grid as it leaves it", "함수가 끝난 뒤의 배열"),
}

func header(format problem.Format) []string {
	names := []string{"rows"}
	if format.Cols.Name != "" {
		names = append(names, "cols")
	}
	if format.Param.Name != "" {
		names = append(names, "param")
	}
	return names
}

func usualParameters(format problem.Format, site site) string {
	switch {
	case format.Line != nil:
		return "grid, [[" + strings.ReplaceAll(format.LineNames(), " ", ", ") + "], …]"
	case format.Param.Name == "" || site.fixesParam():
		return "grid"
	}
	return "grid, " + format.Param.Name
}

// arguments returns what each parameter of a function gets, or nil if they do not fit the
// format. Those that are grids get the grid and the lines, and the others the header's numbers.
func arguments(f lang.File, fn function, format problem.Format, site site) []string {
	var names, bound []string
	tables := []string{"grid"}
	if format.Line != nil {
		tables = append(tables, "lines")
	}
	for _, part := range f.Arguments(fn.Name + 1) {
		name, isTable, isNumber := parameter(f, fn, part[0], part[1])
		switch {
		case name == "self" || f.Syntax.Typing == tokens.Dynamic && f.Find(part[0], "=") < part[1]:
		case isTable && len(tables) > 0:
			bound, tables = append(bound, tables[0]), tables[1:]
		case isNumber:
			bound, names = append(bound, ""), append(names, strings.ToUpper(name))
		default:
			return nil
		}
	}
	numbers := pickNumbers(names, format, format.Line != nil || site.fixesParam())
	if len(tables) > 0 || len(numbers) != len(names) || numbers == nil {
		return nil
	}
	for i := range bound {
		if bound[i] == "" {
			bound[i], numbers = numbers[0], numbers[1:]
		}
	}
	return bound
}

// pickNumbers returns the numbers of the header for parameters of these names, or nil.
func pickNumbers(names []string, format problem.Format, paramIsKnown bool) []string {
	all := header(format)
	sizes := slices.DeleteFunc(slices.Clone(all), func(number string) bool { return number == "param" })
	switch {
	case len(names) == len(all):
		// The sizes come in order, but the other number may stand before them.
		if len(all) > len(sizes) && names[0] == format.Param.Name {
			return append([]string{"param"}, sizes...)
		}
		return all
	case len(names) == 1 && len(all) > len(sizes):
		return []string{"param"}
	case len(all) > len(sizes) && !paramIsKnown:
		return nil
	}
	return sizes[:min(len(names), len(sizes))]
}

// parameter tells what a parameter takes by its type or, where it has none, by its name and its use.
func parameter(f lang.File, fn function, from, to int) (name string, isTable, isNumber bool) {
	if f.Syntax.Typing == tokens.Dynamic {
		name = f.At(from).Text
		n := regexp.QuoteMeta(name)
		use := regexp.MustCompile(`\b` + n + ` *(\[|: *[lL]ist)|` +
			`(\bin |\b(len|enumerate|deepcopy|array)\(|\*)` + n + `\b[:,)\]]`)
		isTable = regexp.MustCompile(`(?i)grid|board|mat|arr|map|graph|room|quer|turns|^ops$`).MatchString(name) &&
			!f.Holds(from, to, "int") || use.MatchString(f.Span(from, fn.End))
		return name, isTable, !isTable && f.At(from).Kind == tokens.Name
	}
	last := to - 1
	for f.At(last).Is("]") { // as in int grid[][]
		last = f.At(last).Match - 1
	}
	written := f.Text[f.At(from).Start:f.At(last).Start] + f.Text[f.At(last).End:f.At(to-1).End]
	kind := regexp.MustCompile(`\b(const|final|std::|java\.util\.)|[&\s]`).ReplaceAllString(expand(f.Text, written), "")
	isTable = regexp.MustCompile(`^(?:` + f.Language.Forms.Table + `)$`).MatchString(kind)
	return f.At(last).Text, isTable, slices.Contains([]string{"int", "long", "longlong", "Integer"}, kind)
}

var alias = regexp.MustCompile(`(?m)^\s*#\s*define\s+(\w+)[ \t]+([\w:<> ]+)|\busing\s+(\w+)\s*=([^;]+);|` +
	`\btypedef\s+([^;]+?)\s*\b(\w+)\s*;`)

// expand writes out the names that a source has given to types, such as vvi.
func expand(source, code string) string {
	for _, m := range slices.Backward(alias.FindAllStringSubmatch(source, -1)) {
		if name := m[1] + m[3] + m[6]; name != "int" { // "#define int long long" changes the driver too
			code = regexp.MustCompile(`\b`+name+`\b`).ReplaceAllLiteralString(code, m[2]+m[4]+m[5])
		}
	}
	return code
}

// answerOf returns the [lang.Call.Answer] of a function, or "" if it gives none.
func answerOf(f *tokens.File, fn function, p *problem.Problem, site site) string {
	if site.answer != "" {
		return site.answer
	}
	inner := f.Functions()
	for i := fn.Body; i < fn.End && !f.At(fn.Name-1).Is("void"); i++ {
		isInner := slices.ContainsFunc(inner, func(g tokens.Function) bool {
			return fn.Name < g.Name && g.Name < i && i < g.End
		})
		if f.At(i).Is("return") && !f.At(i+1).Is(";") && !isInner {
			return "returned"
		}
	}
	if f.Holds(fn.Body, fn.End, "print", "println", "printf", "cout", "write") {
		return "printed"
	}
	if sample := search.Samples(p)[0]; p.Solve(sample).Rows() == sample.Grid.Rows() {
		return "grid"
	}
	return ""
}
