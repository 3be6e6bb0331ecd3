package mutate

import (
	"fmt"
	"regexp"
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
		texts = append(texts, f.With(c.Edits()...))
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
		{".py", "n=m=1\nk=§//2\n", "n", "min(n, m)"},
		{".c", "int main(){int s,h,w;while(s<§)s++;}", "w", "(w < h ? w : h)"},
		{".java", "class A{int[] dx={§};}", "-1,0,+1,0},\ndy={0,1,0,-1", "0,1,0,-1},\ndy={1,0,-1,0"},
		{".py", "d=[§]\n", "(0,1),(-1,0),(0,-1),(1,0)", "(1,0),(0,1),(-1,0),(0,-1)"},
		{".cpp", "int a[]={§};", "0,0,1,1,1,1,1,1},b[]={1,1,1,1,1,1,0,0", "0,1,0,-1,1,1,-1,-1},b[]={1,0,-1,0,1,-1,-1,1"},
		{".py", "n=4\nk=n § 2\n", "/", "//"},
		{".js", "const a=[[1]], i=0, j=0\nconsole.log(a§)\n", "[j][i]", "[i][j]"},
		{".js", "const a=b.map(x=>x.split(' '))\nfor(let x=1;x<9;x++) a[x]=a[§]\n", "x", "x - 1"},
		{".py", "a=[[0]]\ni=j=0\nx=§\n", "a[i+1][j-1]+a[i][j]", "a[j-1][i+1]+a[j][i]"},
		{".py", "n=m=1\nx=§\n", "n*2+m-n", "m*2+n-m"},
		{".py", "n=m=1\nx=§\n", "(n+1,m+1)", "(n-1,m-1)"},
		{".py", "a=[[0]]\nb=§\nb[0][0]=1\n", "a", "[row[:] for row in a]"},
		{".java", "class A{int[][] a;void f(){int[] t=§;a[0][0]=1;}}", "a[0]", "a[0].clone()"},
		{".java", "class A{int best;void f(){§=1;}}", "int best", "best"},
		{".cpp", "void f(vector<vector<int>>§){a[0][0]=1;}", " a", " &a"},
		{".cpp", "void f(vector<vector<int>>§){a[0][0]=1;}", "& a", " a"},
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

func TestStatementsAreChanged(t *testing.T) {
	for _, test := range []struct{ ending, wrong, right string }{
		{".py", "for i in a:\n  f()\n", "for i in a:\n  pass\n"},
		{".py", "f()\nfor i in a:\n  g()\n", "for i in a:\n  f()\n  g()\n"},
		{".py", "for i in a:\n  if i:\n    f()\n  else:\n    h()\n  g()\n", "for i in a:\n  g()\nif i:\n  f()\nelse:\n  h()\n"},
		{".py", "s = 0\nfor i in a: s += 1\nfor i in b: s += 1\n", "s = 0\nfor i in a: s += 1\ns = 0\nfor i in b: s += 1\n"},
		{".py", "def f(i):\n  p.append(i)\n  f(i)\n", "def f(i):\n  p.append(i)\n  f(i)\n  p.pop()\n"},
		{".cpp", "void f() {\n a();\n for (;;) b();\n c();\n}", "void f() {\n for (;;) b();\n c();\n a();\n}"},
		{".cpp", "deque<int> q;\nvoid f() { for (;;) { q.push_back(1); } }",
			"deque<int> q;\nvoid f() { for (;;) { q = {}; q.push_back(1); } }"},
		{".c", "int c[9][9];\nvoid f() { c[0][0]++; }", "int c[9][9];\nvoid f() { memset(c, 0, sizeof c); c[0][0]++; }"},
		{".java", "class A { void f(int i) { u[i] = true; f(i); } }",
			"class A { void f(int i) { u[i] = true; f(i); u[i] = false; } }"},
		{".java", "class A { void f() { try { a(); b(); } catch (E e) { } } }",
			"class A { void f() { try {  b(); a(); } catch (E e) { } } }"},
	} {
		emptyLines := regexp.MustCompile(`(?m)^ *\n`)
		isRight := func(text string) bool { return emptyLines.ReplaceAllString(text, "") == test.right }
		if !slices.ContainsFunc(variants(test.ending, test.wrong), isRight) {
			t.Errorf("no change makes\n%s\nof\n%s", test.right, test.wrong)
		}
	}
}

func TestADriverIsLeftAlone(t *testing.T) {
	const driver = "# " + tokens.DriverMark + "\nb = 1 + 2\nprint(b)\n"
	for _, text := range variants(".py", "a = 1\nprint(a)\n"+driver) {
		if !strings.HasSuffix(text, driver) {
			t.Fatalf("got\n%s", text)
		}
	}
}

// Whatever a compiler takes comes here, and so does half a program.
func TestAnyTextGivesChangesThatKeepTheirLines(t *testing.T) {
	solutions, err := faulty.Solutions(testenv.Root(t))
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range solutions {
		n := len(s.Text)
		for _, text := range []string{s.Text, s.Text[:n/2], s.Text[n/2:], s.Text[n/3 : n*2/3], ""} {
			f := tokens.Scan(languages.Of(s.Name).Syntax, text)
			changes := Changes(f)
			for _, c := range changes {
				changed := f.With(c.Edits()...)
				if c.Kind <= Removal && (strings.Count(changed, "\n") != strings.Count(text, "\n") ||
					c.Line != 1+strings.Count(text[:c.Start], "\n")) {
					t.Fatalf("%s: %+v", s.Name, c)
				}
			}
			changes = slices.DeleteFunc(changes, func(c Change) bool { return !c.Packs() })
			if schema := Pack(f, changes); text == s.Text {
				checkSchema(t, s.Name, schema, changes)
			}
		}
	}
}

// checkSchema checks that every change is in a schema, on lines that are blamed on it alone.
func checkSchema(t *testing.T, name string, schema Schema, changes []Change) {
	written := map[int]bool{}
	for i, line := range strings.Split(schema.Text, "\n") {
		blamed, exact := schema.Blame(i + 1)
		if exact != strings.Contains(line, "gridlab_change") ||
			exact && !regexp.MustCompile(fmt.Sprintf(`= %d\b`, blamed[0]+1)).MatchString(line) {
			t.Fatalf("%s: %q is blamed on %v", name, line, blamed)
		}
		if exact {
			written[blamed[0]] = true
		}
	}
	if len(written) != len(changes) {
		t.Errorf("%s: the schema holds %d of %d changes", name, len(written), len(changes))
	}
}
