// Runs the reader's program in a Worker of its own, and keeps the journal of
// its calls. internal/run/browser explains the journal, and is the other side.
import { Restart, runToEnd } from "./ending.js";
import { Printer } from "./printer.js";
import { Disk } from "./wasi.js";

const mostLogged = 4096;

/**
 * Starts the program once, and returns how it ended, unless it must start again.
 * @param {Job} job
 * @param {WebAssembly.Module} module
 * @param {Ending[]} journal
 * @param {(report: RunReport) => void} report
 */
function start(job, module, journal, report) {
  let next = 0; // in the journal
  /** @type {{started: number, log: string, limit?: number} | undefined} */
  let call;
  let reply = new Uint8Array();
  // What comes before the journal's end, an earlier start has shown.
  const printer = new Printer((output) => next < journal.length || report({ type: "output", output }));

  /** @param {string} text */
  const log = (text) => {
    if (!call || call.log.length >= mostLogged) return;
    call.log = (call.log + text).slice(0, mostLogged);
    report({ type: "log", log: call.log });
  };
  const begin = () => {
    printer.flush();
    call = { started: performance.now(), log: "" };
    report({ type: "begin" });
  };
  /** @param {number} milliseconds */
  const limit = (milliseconds) => {
    if (call) report({ type: "limit", limit: (call.limit = milliseconds) });
  };
  /** @param {Ending} ending */
  const record = (ending) => {
    if (call) ending = { ...ending, log: call.log, limit: call.limit, milliseconds: performance.now() - call.started };
    call = undefined;
    journal.push(ending);
    report({ type: "end", ending });
  };
  /** Makes the next ending the reply, and returns its size. */
  const recall = () => {
    printer.flush();
    while (journal[next]?.how === "restart") next++;
    return next < journal.length ? (reply = new TextEncoder().encode(JSON.stringify(journal[next++]))).length : 0;
  };

  /** @param {() => ArrayBuffer} memory */
  const host = (memory) => {
    /** @type {(at: number, size: number) => string} */
    const text = (at, size) => new TextDecoder().decode(new Uint8Array(memory(), at, size));
    return {
      begin,
      limit,
      recall,
      /** @type {(at: number, size: number) => void} */
      display: (at, size) => void (call || printer.display(text(at, size))),
      /** @type {(at: number, size: number) => number} */
      end: (at, size) => (record({ how: "returned", answer: text(at, size) }), recall()),
      /** @type {(at: number) => void} */
      take: (at) => new Uint8Array(memory(), at).set(reply),
      restart() {
        throw new Restart();
      },
    };
  };

  const disk = new Disk(job.files);
  const ending = runToEnd(module, { ...job, disk, host, print: (stream, text) => (call ? log(text) : printer.print(stream, text)) });
  printer.flush();
  if (call || ending.how === "restart") return void record(ending);
  return ending;
}

/**
 * @param {Job} job
 * @param {Ending[]} journal what is known from Workers that the page had to end
 * @param {(report: RunReport) => void} report
 */
export async function execute(job, journal, report) {
  const module = await WebAssembly.compile(job.wasm);
  for (;;) {
    const ending = start(job, module, journal, report);
    if (ending) return report({ type: "done", ending });
  }
}
