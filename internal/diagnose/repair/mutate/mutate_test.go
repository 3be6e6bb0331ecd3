package mutate

import (
	"slices"
	"strings"
	"testing"

	"example.com/gridlab/internal/dev/faulty"
	"example.com/gridlab/internal/dev/testenv"
	"example.com/gridlab/internal/lang/languages"
	"example.com/gridlab/internal/lang/tokens"
)

func variants(ending string, text string) (texts []string) {
	f := tokens.Scan(languages.Of(ending).Syntax, text)
	for _, c := range Changes(f) {
		texts = append(texts, f.With(c.Edit))
	}
	return texts
}

func TestSlipsAreUndone(t *testing.T) {
	for _, test := range []struct {
		ending             string
		text, wrong, right string
	}{
		{".cpp", "#define F(i,n) for(int i=0;i§n;i++)\nint main(){}", "<=", "<"},
		{".cpp", "int a§;\nint main(){}", "[1000][1000]", "[1002][1002]"},
		{".cpp", "int main(){int n,m;cin>>§;}", "m>>n", "n>>m"},
		{".cpp", "int d[]={0,1,0,§};", "1", "-1"},
		{".cpp", "int main(){int n,s;int e=§;}", "n-s", "n-s - 1"},
		{".cpp", "int main(){int n,i;vector<int> v(n);v[0]=v[§%n];}", "i", "(i + 1)"},
		{".c", "int main(){int d;if(d§4)d=0;}", "=", "=="},
		{".java", "class A{static void f(int r){if(r<§)r++;}static int N,M;}", "N", "M"},
		{".java", "class A{static void f(Deque<Integer> q){q.addLast(q.§());}}", "pollLast", "pollFirst"},
		{".py", "r=1\nq.rotate(§)\n", "r", "-r"},
		{".py", "n=1\nfor § in range(n):\n    print(i)\n", "j", "i"},
		{".py", "s=x=y=0\nif §: pass\n", "x == 0 and y == 0", "x == s and y == s"},
		{".py", "for r in a:\n    for v in r:\n        print(v)\n§print()\n", "        ", "    "},
		{".py", "n=4\nk=n § 2\n", "/", "//"},
		{".js", "const a=[[1]], i=0, j=0\nconsole.log(a§)\n", "[j][i]", "[i][j]"},
		{".js", "const a=b.map(x=>x.split(' '))\nfor(let x=1;x<9;x++) a[x]=a[§]\n", "x", "x - 1"},
		{".go", "package main\nfunc f(n, m int) int {\n\treturn §(n, m)\n}\n", "max", "min"},
	} {
		wrong := strings.Replace(test.text, "§", test.wrong, 1)
		if !slices.Contains(variants(test.ending, wrong), strings.Replace(test.text, "§", test.right, 1)) {
			t.Errorf("no change makes %q of %q in\n%s", test.right, test.wrong, wrong)
		}
	}
}

func TestCommentsAndTypesAreLeftAlone(t *testing.T) {
	const text = "#include <vector>\n// i < n\nvector<pair<int, int>> v; /* 1 + 1 */\n"
	if got := variants(".cpp", text); len(got) > 0 {
		t.Errorf("got %q", got)
	}
}

// Whatever a compiler takes comes here, and so does half a program.
func TestAnyTextGivesChangesWithinOneLine(t *testing.T) {
	solutions, err := faulty.Solutions(testenv.Root(t))
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range solutions {
		for _, text := range []string{s.Text, s.Text[:len(s.Text)/2], s.Text[len(s.Text)/2:], s.Text[len(s.Text)/3 : len(s.Text)*2/3], ""} {
			f := tokens.Scan(languages.Of(s.Name).Syntax, text)
			changes := Changes(f)
			for _, c := range changes {
				if strings.Contains(c.Text+text[c.Start:c.End], "\n") || c.Line != 1+strings.Count(text[:c.Start], "\n") {
					t.Fatalf("%s: %+v", s.Name, c)
				}
			}
			Pack(f, slices.DeleteFunc(changes, func(c Change) bool { return !c.Packs() }))
		}
	}
}
