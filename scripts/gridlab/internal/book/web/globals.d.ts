// What the pages' scripts get from outside themselves.

type Problem = "rotate" | "flags";

/** Set by playground/main.go. Grids are lists of values, row after row. */
declare const gridlab: {
  rotate(rows: number, cols: number, r: number): { values: number[]; rings: { strip: number[]; shift: number }[]; input: string };
  flags(size: number, cells: string, k: number): { values: number[]; histogram: number[]; count: number; input: string };
  solve(problem: Problem, input: string, lang: string): { ok: boolean; text: string };
  samples(problem: Problem): string[];
};

/** Set by Go's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** One section of a chapter. */
interface Passage {
  lang: string;
  page: string;
  id: string;
  chapter: string;
  heading: string;
  text: string;
}

interface Window {
  /** Set by the search.js in the book's top folder. */
  gridlabPassages?: Passage[];
}
