// The Worker that runs Python, by Pyodide. A program can reach all that this script
// can, so page/python.js starts it where there is nothing to reach, and trusts no reply.
import "./python-worker-shim.js";
import { loadPyodide } from "pyodide";
import lockFileContents from "pyodide/pyodide-lock.json";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import harness from "./harness.py";

const mostMemory = 512 << 20;
const mostPrinted = 8 << 20;
const mostLogged = 16 << 10;

/** @type {{deadline: number, stopped?: "time" | "output", output: string[], printed: number, log: string}} */
let run = { deadline: Infinity, output: [], printed: 0, log: "" };
let polls = 0;
let limit = 0; // milliseconds
const fewestPolls = 10; // in a millisecond; an idle machine makes many times more

// Python polls this for a signal. With no second thread to send one, it reads the clock.
// A program that has got little done may have waited for a busy machine, and gets three times as long.
const signals = {
  get 0() {
    if (++polls % 16 > 0 || run.deadline === Infinity || performance.now() < run.deadline) return 0;
    if (polls < limit * fewestPolls && performance.now() < run.deadline + 2 * limit) return 0;
    run.stopped ??= "time";
    run.deadline = performance.now() + 50; // for a program that catches the interrupt
    return 2;
  },
  set 0(_) {},
};

/** @param {(text: string) => void} take */
function stream(take) {
  const decoder = new TextDecoder();
  return { write: (/** @type {Uint8Array} */ bytes) => (take(decoder.decode(bytes, { stream: true })), bytes.length) };
}

/** @param {Record<string, Bytes>} files */
async function start(files) {
  globalThis.fetch = async (address) => {
    const name = String(address).split("/").at(-1) ?? "";
    return new Response(files[name], { headers: { "Content-Type": "application/wasm" } });
  };
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * 65536 > mostMemory) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
  const base = "https://pyodide.invalid/"; // only the fetch above is ever asked for it
  const settings = { indexURL: base, packageBaseUrl: base, lockFileContents, createPyodideModule };
  const pyodide = await loadPyodide(/** @type {any} */ (settings));
  pyodide.setStdout(stream((text) => {
    run.printed += text.length;
    if (run.printed <= mostPrinted) run.output.push(text);
    else if (!run.stopped) Object.assign(run, { stopped: "output", deadline: 0 });
  }));
  pyodide.setStderr(stream((text) => (run.log = (run.log + text).slice(-mostLogged))));
  pyodide.setInterruptBuffer(/** @type {any} */ (signals));
  const execute = pyodide.runPython(harness + "\nexecute", { filename: "<gridlab>" });
  /** @param {number} milliseconds */
  const allow = (milliseconds) => {
    [polls, limit] = [0, milliseconds];
    run.deadline = milliseconds ? performance.now() + milliseconds : Infinity;
  };

  /** @param {PlaygroundJob} job */
  return ({ input, ...job }) => {
    run = { deadline: Infinity, output: [], printed: 0, log: "" };
    pyodide.FS.writeFile("/tmp/input", input);
    const started = performance.now();
    /** @type {JobEnding} */
    let ending;
    try {
      ending = JSON.parse(execute(JSON.stringify(job), allow));
    } catch (error) {
      // Anything but an exception of Python's own, such as the browser's stack running out, leaves it broken.
      const broken = !(error instanceof pyodide.ffi.PythonError);
      ending = { how: /call stack|too much recursion/.test(String(error)) ? "stack" : "exit", code: 1, broken };
    }
    const milliseconds = performance.now() - started;
    const tape = job.record && !ending.broken && pyodide.FS.analyzePath("tape", false).exists ? pyodide.FS.readFile("tape") : undefined;
    return { ...ending, how: run.stopped ?? ending.how, milliseconds, tape, output: run.output.join(""), log: run.log };
  };
}

addEventListener("message", async ({ data, ports: [port] }) => {
  try {
    const execute = await start(data.files);
    port.onmessage = (event) => port.postMessage(execute(event.data));
    port.postMessage({ how: "returned" });
  } catch (error) {
    port.postMessage({ how: "exit", log: String(error) });
  }
});
