// What the scripts of a book that runs pass to each other, and get from Go.

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "pyodide/*" {
  const part: unknown;
  export default part;
}

type Bytes = Uint8Array<ArrayBuffer>;

/** compose.Cell */
interface SourceCell {
  source: string;
  setup?: boolean;
  rejected?: boolean;
  edited?: boolean;
}

/** What to build: the last of some cells, or a whole program. With a failure, it asks for a hint about whole. */
interface Order {
  cells?: SourceCell[];
  whole?: string;
  trace?: boolean;
  failure?: string;
  lang?: string;
}

/** compose.Program */
interface Composed {
  source: string;
  imports: string[] | null;
  args: string[] | null;
  env: string[] | null;
  idle: boolean;
  errors: string;
  machine: string;
}

/** A program that was built. With errors or machine, or with nothing to run, it has no wasm. */
interface Built {
  wasm?: Bytes;
  args?: string[];
  env?: string[];
  /** By how much to stretch its time limits. */
  slowness?: number;
  errors?: string;
  machine?: string;
  /** A part of the toolchain to load before asking again. */
  lacks?: string;
}

/** live.pack: files that are gzipped together. Each is an offset and a size. */
interface Pack {
  script: string;
  size: number;
  rare: boolean;
  files: Record<string, [number, number]>;
}

/** live.index */
interface ToolchainIndex {
  worker: string;
  language: string;
  library: Record<string, string>;
  packs: Pack[];
}

/** One run of a program. */
interface Job {
  wasm: Bytes;
  args?: string[];
  env?: string[];
  stdin?: string;
  files?: Record<string, string | Bytes>;
}

/** browser.Ending: how a program ended, or one call that it announced. */
interface Ending {
  how: "returned" | "exit" | "time" | "memory" | "stack" | "output" | "restart" | "stopped";
  code?: number;
  milliseconds?: number;
  limit?: number;
  /** The start of what a call printed. */
  log?: string;
  /** What the runtime wrote as it died. */
  lastWords?: string;
  answer?: string;
}

interface Output {
  kind: "stdout" | "stderr" | "html" | "cut";
  text: string;
}

/** What a running program tells the page. */
type RunReport =
  | { type: "output"; output: Output }
  | { type: "begin" }
  | { type: "limit"; limit: number }
  | { type: "log"; log: string }
  | { type: "end"; ending: Ending }
  | { type: "done"; ending: Ending };

/** live.cellData */
interface CellData extends SourceCell {
  index: number;
  key: string;
  base: string;
  exercise?: boolean;
  timing?: boolean;
  machine?: string;
  tagged?: boolean;
}

/** live.pageData */
interface PageData {
  toolchain: string;
  shelf: string;
  licences: string;
  chapter?: { name: string; key: string; cells: CellData[] };
  contents?: { name: string; key: string; exercises: string[] | null }[];
  /** judge is the script of its Worker, and command the page on getting the command. */
  playground?: { judge: string; python: Pack; command: string };
}

/** What is kept of one cell. */
interface Work {
  source?: string;
  /** Tells which version of the cell was edited. */
  base?: string;
  solved?: boolean;
  /** It was solved, but the code that is there now has not passed. */
  unproven?: boolean;
  /** What Reset, a paste, a link or a loaded file has replaced, the latest first. */
  earlier?: string[];
  /** The path of the book in which it was last changed. */
  book?: string;
}

/** playground.Order */
interface PlaygroundOrder {
  task: "check" | "run" | "step";
  lang: string;
  problem: string;
  own?: object;
  harder: boolean;
  language: string;
  source: string;
  input: string;
}

/** playground.Job */
interface PlaygroundJob {
  language: string;
  source: string;
  input: string;
  args?: string[];
  env?: string[];
  limit: number;
  record?: boolean;
  recorder?: string;
}

/** playground.Ending */
interface JobEnding {
  how: string;
  code?: number;
  milliseconds?: number;
  log?: string;
  output?: string;
  tape?: Uint8Array;
  /** Python must be started again. */
  broken?: boolean;
}

/** playground.News */
interface JudgeNews {
  html?: string;
  lines?: number[];
  input?: string;
}

interface Window {
  /** Each script in the book's live folder calls this with its content. */
  gridlabLoaded?: (content: unknown) => void;
}

/** Node.js, as far as run/probe.js uses it. */
declare const process: { stdin: { setEncoding(name: string): AsyncIterable<string> }; exitCode: number };
declare const Buffer: { from(text: string, encoding: string): Uint8Array };
