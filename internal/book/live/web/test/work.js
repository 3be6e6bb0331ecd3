// Tests page/work.js under Node.js. TestWhatWorkMeans runs it.
import { checksItsOwn, decode, inEdition, languageOf, merging, place, replacing } from "../page/work.js";

/** @type {(name: string, got: unknown, want: unknown) => void} */
const same = (name, got, want) => {
  if (JSON.stringify(got) !== JSON.stringify(want)) throw new Error(`${name}: got ${JSON.stringify(got)}, want ${JSON.stringify(want)}`);
};
/** @type {(key: string, base: string, source?: string, exercise?: boolean) => CellData} */
const cell = (key, base, source = "func f() {}", exercise = false) => ({ key, base, source, exercise, index: 0 });
/** @type {(cells: CellData[], works: Record<string, Work>) => string[]} */
const placed = (cells, works) => place(cells, new Map(Object.entries(works)));
const edit = { source: "func f() { g() }", base: "a" };

same("no work", placed([cell("declares:f", "a"), cell("declares:f:2", "b")], {}), ["declares:f", "declares:f:2"]);
same("a cell with that name comes first now",
  placed([cell("declares:f", "new"), cell("declares:f:2", "a")], { "declares:f": edit }), ["declares:f@new", "declares:f"]);
same("the first of two has gone", placed([cell("declares:f", "a")], { "declares:f:2": edit }), ["declares:f:2"]);
same("the only such cell has changed", placed([cell("declares:f", "new")], { "declares:f": edit }), ["declares:f"]);
same("another cell starts with that name", placed([cell("declares:f", "new", "func f() {}\nfunc h() {}")], { "declares:f": edit }), ["declares:f@new"]);
same("and has been edited since",
  placed([cell("declares:f", "new")], { "declares:f": edit, "declares:f@new": { source: "x", base: "new" } }), ["declares:f@new"]);
same("an exercise has changed", placed([cell("exercise:f", "new", "func f() {}\nvar v int", true)], { "exercise:f": edit }), ["exercise:f"]);

same("reset twice", replacing({ source: "b", earlier: ["a"] }, undefined), { earlier: ["b", "a"] });
same("undo", replacing({ earlier: ["b", "a"] }, "b"), { source: "b", earlier: ["a"] });
same("load", merging({ source: "here", solved: true }, { source: "saved", base: "s", earlier: ["old"] }),
  { source: "saved", earlier: ["here", "old"], base: "s", solved: true, unproven: true });
same("load only a mark", merging({ source: "here" }, { solved: true }).source, "here");
for (const text of ["damaged {", "null", '{"source": 1}', '{"earlier": "text"}']) same("damaged", decode(text), { source: text });

const starter = "%%\nshow.Exercise(exercise.Inside, inside)";
same("own check", checksItsOwn("%%\nshow.Exercise( exercise.Inside,\n\tmine)", starter), true);
same("another check", checksItsOwn("%%\n// show.Exercise(exercise.Inside, inside)\nshow.Exercise(exercise.InsideOut, f)", starter), false);
same("edition", inEdition('import "os"\nshow.Language("en")', 'show.Language("ko")'), 'import "os"\nshow.Language("ko")');

for (const [source, language] of Object.entries({
  "# include the corner\nn = int(input())": "Python",
  "class Solution:\n    def f(self): pass": "Python",
  "let = 3\nprint(let)": "Python",
  "// 풀이\npackage main\n": "Go",
  "func rotateGrid(a [][]int, k int) [][]int {\n}": "Go",
  "package study;\nimport java.util.*;": "Java",
  "class Solution {\n    public int f() {}\n}": "Java",
  "class Solution {\npublic:\n};": "C++",
  "#include<stdio.h>": "C++",
  "const lines = require('fs')": "JavaScript",
})) same(source, languageOf(source), language);
