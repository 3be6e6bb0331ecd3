// Runs Go for the playground. The program gets WASI and a disk in memory, and nothing of the page.
import { say } from "./data.js";
import { within } from "./patience.js";
import { build, newWorker } from "./toolchain.js";

const mostKept = 4;

export class Guest {
  /** @type {Map<string, {module?: WebAssembly.Module, errors?: string, slowness?: number}>} the latest programs */
  programs = new Map();
  /** @type {Worker | undefined} one that is idle */
  worker;

  /**
   * @param {PlaygroundJob} job
   * @param {import("./toolchain.js").Progress} progress
   */
  async build({ source, record }, progress) {
    const key = `${record} ${source}`;
    let program = this.programs.get(key);
    if (!program) {
      const { wasm, errors, machine, slowness } = await build({ whole: source, trace: record }, progress);
      program = { module: wasm && (await WebAssembly.compile(wasm)), errors: machine ? say("machine", machine) : errors, slowness };
    }
    this.programs.delete(key);
    this.programs = new Map([...this.programs, /** @type {const} */ ([key, program])].slice(-mostKept));
    return program;
  }

  /**
   * @param {PlaygroundJob} job
   * @param {import("./toolchain.js").Progress} progress
   * @returns {Promise<JobEnding>}
   */
  async run(job, progress) {
    /** @param {string} log */
    const named = (log) => log.replace(/\/?cell-1\.go/g, "main.go");
    const { module, errors = "", slowness = 1 } = await this.build(job, progress);
    if (!module) return { how: "refused", log: named(errors) };
    if (!job.limit) return { how: "returned" };
    const worker = this.worker ?? (await newWorker());
    this.worker = undefined;
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ guest: module, job }, [port2]);
    await within(60_000, port1); // the clock starts when the Worker has
    const reply = await within(job.limit * slowness, port1);
    port1.close();
    if (reply && !this.worker) this.worker = worker;
    else worker.terminate();
    if (reply?.fault) throw new Error(reply.fault);
    return reply ? { ...reply, log: named(reply.log) } : { how: "time", milliseconds: job.limit };
  }
}
