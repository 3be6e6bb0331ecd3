// Runs a Go program of the playground on one input.
import { runToEnd } from "./ending.js";
import { mostWrites, TooMuchOutput } from "./printer.js";
import { Disk } from "./wasi.js";

const mostLogged = 4096;
const mostPrinted = 8 << 20;

/**
 * @param {WebAssembly.Module} module
 * @param {PlaygroundJob} job
 * @returns {JobEnding}
 */
export function runGuest(module, { input, args, env, source }) {
  let [output, log, writes] = ["", "", 0];
  /** @type {import("./wasi.js").Setting["print"]} */
  const print = (stream, text) => {
    if (stream === "stderr") log = (log + text).slice(0, mostLogged);
    else if ((output += text).length > mostPrinted || ++writes > 4 * mostWrites) throw new TooMuchOutput();
  };
  // A program from a link must not put markup into the page, so what a cell may call does nothing here.
  const host = () => new Proxy({}, { get: () => () => 0 });
  const disk = new Disk({ "cell-1.go": source });
  const started = performance.now();
  const { how, code, lastWords = "" } = runToEnd(module, { disk, stdin: input, args, env, print, host });
  const milliseconds = performance.now() - started;
  return { how: code === 0 ? "returned" : how, code, output, log: log + lastWords, milliseconds, tape: disk.read("tape") };
}
