/** A tape as trace.go packs it. The lists from lines on have an entry for each step; Go writes an empty list as null. */
interface GlTrace {
  words: Record<string, string>;
  source: string[] | null;
  numbers: number[] | null;
  cells: Record<number, string>;
  faint: number[] | null;
  windows: GlWindow[] | null;
  output: string;
  failed: boolean;
  /** The steps that only read input or make rows, and so leave no trail. */
  setup: number[] | null;
  /** The step at which the player opens, and the cells that are framed from then on. */
  opens: number;
  framed: number[] | null;
  /** Places in the source. */
  marked: number[] | null;

  lines: number[];
  levels: number[];
  inLoop: boolean[];
  calls: string[];
  captions: string[];
  notes: string[];
  /** For each variable, its name, its text, and "!" if it has just changed. */
  values: (string[] | null)[];
  shown: (number[] | null)[];
  reads: (number[] | null)[];
  writes: (number[] | null)[];
  written: (string[] | null)[];
  /** From a place in shown, a row and a column, to three more. */
  arrows: (number[] | null)[];
  printed: number[];
}

/** The part of a grid or a strip that is drawn. */
interface GlWindow {
  name: string;
  part: string;
  strip: boolean;
  look: string;
  top: number;
  left: number;
  cols: number;
  digits: number;
  /** The first cell and the length of each row. */
  rows: [number, number][] | null;
  /** The row and column, from the window's corner, of the index on which the run ends. */
  beyond: [number, number] | null;
}

/** A window as it stands in the page. */
interface GlFigure {
  element: HTMLElement;
  look: string;
  cells: Map<HTMLElement, number>;
  at(row: number, col: number): HTMLElement | undefined;
  bad?: HTMLElement;
}
