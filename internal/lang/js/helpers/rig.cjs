// Runs main.cjs once for each request, in a new context with stand-ins for the
// standard streams. server.go describes the requests.
"use strict";

const { EventEmitter } = require("node:events");
const fs = require("node:fs");
const readline = require("node:readline");
const util = require("node:util");
const vm = require("node:vm");

const watchLoops = -1;
const maxOutput = 4 << 20;

/** @returns {number} the milliseconds of processor time so far */
function work() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** One run of the program. */
class Run {
  output = "";
  /** @type {string | undefined} set once the program has asked to end */
  ending;
  stdin = Object.assign(new EventEmitter(), { setEncoding() {}, resume() {}, pause() {}, fd: 0 });
  lines = new EventEmitter();
  closed = false;
  started = work();
  calls = 0;
  elapsed = 0;
  /** @type {Set<number>} */
  passed = new Set();

  /**
   * @param {Buffer} input
   * @param {boolean} watching whether to note the marks in place of the output
   */
  constructor(input, watching) {
    this.input = input;
    this.watching = watching;
    this.unread = input.toString().trimEnd().split("\n");
  }

  /** @param {unknown} text */
  write(text) {
    if (this.watching || this.ending) return;
    this.output += String(text);
    if (this.output.length > maxOutput) this.exit(1);
  }

  /** @param {number} [status] */
  exit(status) {
    this.ending ??= status ? "crash" : "ok";
    throw new Error("exit");
  }

  close() {
    if (this.closed) return;
    this.closed = true;
    this.lines.emit("close");
  }

  /** Gives the input to whatever listens for it. */
  feed() {
    this.stdin.emit("data", this.input.toString());
    // As in Node, the lines of a piece that has been read still come after close().
    if (this.lines.listenerCount("line") > 0) for (const line of this.unread) this.lines.emit("line", line);
    this.stdin.emit("end");
    if (this.lines.listenerCount("line") > 0) this.close();
  }

  /**
   * Notes the marks that are passed from 0.4 s to 0.8 s, and then ends the program.
   * @param {number} mark
   */
  mark(mark) {
    if (++this.calls % 64 === 0) this.elapsed = work() - this.started;
    if (this.elapsed > 400) this.passed.add(mark);
    if (this.elapsed < 800) return;
    fs.writeFileSync("marks", [...this.passed].join(" "));
    this.exit(0);
  }

  /** @returns {vm.Context} the program's global names */
  globals() {
    /** @type {Record<string, object>} */
    const modules = {
      fs: {
        readFileSync: (/** @type {unknown} */ _, /** @type {unknown} */ encoding) => (encoding ? this.input.toString() : this.input),
        writeSync: (/** @type {unknown} */ _, /** @type {unknown} */ text) => this.write(text),
        existsSync: (/** @type {unknown} */ path) => path === "/dev/stdin",
      },
      readline: {
        createInterface: () => Object.assign(this.lines, { close: () => this.close(), [Symbol.iterator]: () => this.unread.values() }),
      },
    };
    const stdout = { write: (/** @type {unknown} */ text) => this.write(text) };
    return {
      require: (/** @type {string} */ name) => modules[name.replace("node:", "")] ?? require(name),
      console: { log: (/** @type {unknown[]} */ ...values) => this.write(util.format(...values) + "\n"), error() {} },
      process: { platform: process.platform, env: {}, argv: [], stdin: this.stdin, stdout, exit: this.exit.bind(this) },
      module: {},
      __dirname: ".",
      Buffer,
      structuredClone,
      gridlab_mark: this.mark.bind(this),
      gridlab_feed: this.feed.bind(this),
    };
  }
}

/**
 * @param {string} request
 * @returns {string} the answer
 */
function answer(request) {
  const [change, limit, inputName] = request.split(" ");
  const source = fs.readFileSync("main.cjs", "utf8").replace(/^#!/, "//");
  // The time-out goes by the clock, so a busy machine needs a longer one.
  for (let timeout = Number(limit); ; timeout *= 2) {
    const run = new Run(fs.readFileSync(inputName), Number(change) === watchLoops);
    try {
      vm.runInNewContext(`(function () {${source}\n})(); gridlab_feed();`, run.globals(), { timeout, microtaskMode: "afterEvaluate" });
      run.ending ??= "ok";
    } catch (error) {
      run.ending ??= Object(error).code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? "timeout" : "crash";
    }
    const used = work() - run.started;
    if (run.ending === "timeout" && used < Number(limit) * 0.7) continue;
    if (run.ending === "ok") fs.writeFileSync("output", run.output);
    return `gridlab ${run.ending} ${Math.round(used * 1000)}`;
  }
}

process.on("unhandledRejection", () => {}); // the program's own, which shows in its output
readline.createInterface({ input: process.stdin }).on("line", (request) => console.log(answer(request)));
