// Carries out an order of the playground: the judge works in a Worker, and asks this page for each run.
/* global Playground */
import { load, say } from "./data.js";
import { Guest } from "./guest.js";
import { Python } from "./python.js";

export class Judge {
  guest = new Guest();
  /** @type {Worker | undefined} one that is idle */
  worker;

  /** @param {NonNullable<PageData["playground"]>} data */
  constructor(data) {
    this.data = data;
    this.python = new Python(data.python);
  }

  async newWorker() {
    const script = new Blob([Playground.loader, "\n", await load(this.data.judge)], { type: "text/javascript" });
    return new Worker(URL.createObjectURL(script));
  }

  /**
   * @param {PlaygroundOrder} order
   * @param {import("./desk.js").Desk} desk is told how far things are
   * @param {AbortSignal} signal
   * @param {(news: JudgeNews) => void} show
   */
  async do(order, desk, signal, show) {
    let doing = say("running");
    let runs = 0;
    /** @param {PlaygroundJob} job */
    const run = async (job) => {
      if (job.language === "Python" && !this.python.ready) desk.tell(say("loadingPython", Math.round(this.data.python.size / 1e6)), 0);
      const ending = await (job.language === "Go" ? this.guest.run(job, desk.loading(signal)) : this.python.run(job, signal));
      signal.throwIfAborted();
      desk.tell(doing);
      if (job.limit && order.task === "check") desk.counter.textContent = say("runs", ++runs);
      return ending;
    };
    if (order.language === "Python") this.python.start().catch(() => {}); // meanwhile; the first run reports a fault
    desk.tell(doing);
    const idle = this.worker;
    this.worker = undefined;
    const worker = idle ?? (await this.newWorker());
    try {
      await new Promise((resolve, reject) => {
        signal.throwIfAborted();
        signal.addEventListener("abort", () => reject(signal.reason));
        worker.onerror = (event) => reject(new Error(event.message));
        worker.onmessage = ({ data: { job, news } }) => {
          if (job) return run(job).then((ending) => worker.postMessage({ ending }), reject);
          if (news.fault) return reject(new Error(news.fault));
          if (news.doing) desk.tell((doing = news.doing + "…"));
          return news.finish ? resolve(undefined) : show(news);
        };
        worker.postMessage({ order, module: idle ? undefined : Playground.module });
      });
      this.worker = worker;
    } catch (error) {
      worker.terminate();
      throw error;
    }
  }
}
