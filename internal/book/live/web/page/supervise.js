// Watches a running program. No timer can interrupt WebAssembly, so the page
// keeps the time, and ends the Worker. See run/execute.js for the other side.
import { newWorker, send } from "./toolchain.js";

const tick = 50; // milliseconds
// The first time-out decides the verdict, so a busy machine gets longer for it.
const benefitOfDoubt = 2500;

/**
 * @typedef {object} Watch
 * @property {number} seconds how long the program may run between the calls that it announces
 * @property {number} slowness stretches every time limit
 * @property {AbortSignal} signal
 * @property {(output: Output) => void} show
 * @property {(calls: number) => void} [count] is told how many calls have ended
 */

/**
 * Runs a program to its end, with a new Worker after each call that never ends.
 * @param {Job} job
 * @param {Watch} watch
 */
export async function supervise(job, watch) {
  /** @type {Ending[]} */
  const journal = [];
  for (;;) {
    const ending = await attempt(await newWorker(), job, journal, watch);
    if (ending) return ending;
  }
}

/**
 * Runs the program in one Worker. It returns nothing if a call took too long, and adds that call to the journal.
 * @param {Worker} worker
 * @param {Job} job
 * @param {Ending[]} journal
 * @param {Watch} watch
 * @returns {Promise<Ending | undefined>}
 */
function attempt(worker, job, journal, { seconds, slowness, signal, show, count }) {
  return new Promise((resolve, reject) => {
    /** @type {{limit: number, log: string} | undefined} */
    let call;
    let spent = 0; // since a call began or ended
    let last = performance.now();
    const grace = journal.some((ending) => ending.how === "time") ? 0 : benefitOfDoubt;

    const release = () => {
      worker.terminate();
      port.onmessage = null;
      port.close();
      clearInterval(clock);
      signal.removeEventListener("abort", stop);
    };
    /** @param {Ending} [ending] */
    const finish = (ending) => (release(), resolve(ending));
    /** @param {string} fault */
    const fail = (fault) => (release(), reject(new Error(fault)));
    const stop = () => finish({ how: "stopped" });

    const clock = setInterval(() => {
      // A tab that was asleep has not used the time.
      spent += Math.min(performance.now() - last, document.hidden ? 1000 : 2 * tick) / slowness;
      last = performance.now();
      count?.(journal.filter((ending) => ending.limit).length);
      if (spent < (call ? call.limit + grace : seconds * 1000)) return;
      if (call) journal.push({ ...call, how: "time", milliseconds: spent });
      finish(call ? undefined : { how: "time" });
    }, tick);

    const port = send(worker, { job, journal }, (/** @type {RunReport | {fault: string}} */ report) => {
      if ("fault" in report) return fail(report.fault);
      if (report.type !== "output" && report.type !== "log") [spent, last] = [0, performance.now()];
      switch (report.type) {
        case "output":
          return show(report.output);
        case "begin":
          return void (call = { limit: seconds * 1000, log: "" });
        case "limit":
          return void (call && (call.limit = report.limit));
        case "log":
          return void (call && (call.log = report.log));
        case "end":
          call = undefined;
          return void journal.push(report.ending);
        case "done":
          return finish(report.ending);
      }
    });
    worker.onerror = (event) => fail(event.message);
    signal.addEventListener("abort", stop);
    if (signal.aborted) stop();
  });
}
