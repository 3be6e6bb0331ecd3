// What the pages' scripts get from outside themselves, and what they share.

/** An entry of the list in playground/views.go. */
interface Problem {
  name: string;
  title: string;
  format: string;
  samples: string[];
}

/** What Go makes of an input: a fault, or else an answer and the grid's size, with a figure if it is small enough. */
interface Solved {
  fault?: string;
  answer?: string;
  rows?: number;
  cols?: number;
  figure?: unknown;
}

/** Set by playground/main.go. */
declare const gridlab: {
  problems(lang: string): Problem[];
  solve(problem: string, input: string, largestSide: number, lang: string): Solved;
};

/** A problem's own part of the playground. */
interface View {
  /** The settings that stand for an input in a short link, such as #n=5&m=4, with their defaults. */
  settings: Record<string, string>;
  /** Returns the input that settings stand for, or throws a Page.say phrase about the one at fault. */
  inputOf(settings: Record<string, string>): string;
  /** Sets up the controls, and returns the function that draws a figure from playground/views.go. */
  start(): (figure: any) => void;
}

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
}
