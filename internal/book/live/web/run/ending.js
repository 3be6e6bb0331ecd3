// Tells how a program ended.
import { TooMuchOutput } from "./printer.js";
import { runModule } from "./wasi.js";

/** Ends a program that has asked to be started again. */
export class Restart extends Error {}

/** Matches the start of what Go's runtime writes as it dies. */
const dying = /^(panic: |fatal error: |runtime: )/m;
const overflowing = /^runtime: goroutine stack exceeds/;

/**
 * Runs a program, and says how it ended. The runtime's last words are kept from print.
 * @param {WebAssembly.Module} module
 * @param {import("./wasi.js").Setting} setting
 * @returns {Ending}
 */
export function runToEnd(module, setting) {
  let lastWords = "";
  /** @type {typeof setting.print} */
  const print = (stream, text) => {
    // The runtime writes each of these leads by itself. The program's own lines end with a newline.
    if (stream === "stderr" && (lastWords || (dying.test(text) && !text.endsWith("\n")))) lastWords += lastWords.length < 20_000 ? text : "";
    else setting.print(stream, text);
    // Go would go on to count millions of frames.
    if (overflowing.test(lastWords) && lastWords.length > 5000 && text === "\n") throw new RangeError("the call stack is full");
  };
  try {
    const code = runModule(module, { ...setting, print });
    if (code === 0 && lastWords) setting.print("stderr", lastWords);
    if (code === 0) return { how: "exit", code };
    const [cause] = lastWords.split("\n\n");
    if (overflowing.test(cause)) return { how: "stack", code, lastWords };
    return { how: /^fatal error: .*out of memory/m.test(cause) ? "memory" : "exit", code, lastWords };
  } catch (error) {
    if (error instanceof Restart) return { how: "restart" };
    if (error instanceof TooMuchOutput) return { how: "output" };
    if (/call stack|too much recursion/.test(String(error))) return { how: "stack", lastWords };
    if (error instanceof WebAssembly.RuntimeError) return { how: "exit", code: 2, lastWords: lastWords || `fatal error: ${error.message}` };
    throw error;
  }
}
