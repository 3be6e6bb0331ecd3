// What the pages' scripts get from outside themselves, and what they share.

/** playground.Problem */
interface Problem {
  name: string;
  title: string;
  statement: string;
  format: string;
  samples: { Input: string; Output: string }[];
  harder?: string;
  own?: object;
}

/** playground.Solved */
interface Solved {
  fault?: string;
  answer?: string;
  figure?: string;
  dials?: { name: string; value: string; min: number; max: number }[];
  board?: number[][];
}

/** Set by playground/wasm. Records pass as JSON. */
declare const gridlab: {
  problems(lang: string): string;
  solve(lang: string, problem: string, input: string, draw: boolean): string;
  adjust(problem: string, input: string, control: string, value: number): string;
  judge(order: string, page: {
    show(news: string): void;
    run(job: string, input: string, done: (ending: string, output: string, tape: Uint8Array) => void): void;
  }): void;
};

/** All that a reader has put in the playground. Inputs and their pasts are kept by problem. */
interface Desk {
  problem: string;
  inputs: Record<string, string>;
  pasts: Record<string, string[]>;
}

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
  /** Set by the playground.js there: WebAssembly, gzipped and in base64. */
  gridlabEngine?: string;
}
