// Runs Python for the playground. It lives in a Worker inside a sandboxed frame, which has
// no origin, so no storage and no way to this page, and whose policy allows no request at all.
/* global Page */
import { unpack } from "../run/unpack.js";
import { load, say } from "./data.js";
import { within } from "./patience.js";

const policy = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";
const grace = 2000; // milliseconds, for a program that does not heed its interrupt

/** The frame's whole script. */
const host = () =>
  addEventListener("message", ({ source, data, ports }) => {
    if (source !== parent) return;
    const worker = new Worker(URL.createObjectURL(new Blob([data.files["python.js"]], { type: "text/javascript" })));
    worker.postMessage(data, [...ports]);
  });

/**
 * Returns a reply with nothing in it but what an ending may hold.
 * @param {any} reply
 * @returns {JobEnding}
 */
function ending(reply) {
  const [how, log, output] = ["how", "log", "output"].map((name) => String(reply?.[name] ?? ""));
  const tape = reply?.tape instanceof Uint8Array ? reply.tape : undefined;
  return { how, log, output, tape, code: Number(reply?.code) | 0, milliseconds: Number(reply?.milliseconds) || 0 };
}

export class Python {
  /** @type {Promise<Record<string, Bytes>> | undefined} */
  files;
  /** @type {Promise<MessagePort> | undefined} */
  port;
  /** @type {HTMLIFrameElement | undefined} */
  frame;
  ready = false;
  busy = false;

  /** @param {Pack} pack */
  constructor(pack) {
    this.pack = pack;
  }

  /** Starts Python, unless it is there. If that fails, the next call tries again. */
  start() {
    this.port ??= this.open().catch((error) => {
      this.files = undefined;
      this.close();
      throw error;
    });
    return this.port;
  }

  async open() {
    this.files ??= load(this.pack.script).then((base64) => unpack(this.pack, base64));
    const files = await this.files;
    const srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}"><script>(${host})()</script>`;
    const frame = (this.frame = Page.make("iframe", { hidden: "", sandbox: "allow-scripts", class: "live-python", srcdoc }));
    await new Promise((loaded) => document.body.append(Object.assign(frame, { onload: loaded })));
    const { port1, port2 } = new MessageChannel();
    frame.contentWindow?.postMessage({ files }, "*", [port2]);
    const reply = await within(120_000, port1);
    if (reply?.how !== "returned") throw new Error(say("noPython", ending(reply).log ?? ""));
    this.ready = true;
    return port1;
  }

  close() {
    this.frame?.remove();
    Object.assign(this, { port: undefined, ready: false, busy: false });
  }

  /**
   * @param {PlaygroundJob} job
   * @param {AbortSignal} signal
   * @returns {Promise<JobEnding>}
   */
  async run(job, signal) {
    if (this.busy) this.close(); // with a run that the reader has stopped
    const port = await this.start();
    signal.throwIfAborted();
    const { frame } = this;
    this.busy = true;
    port.postMessage(job);
    const reply = await within(3 * job.limit + grace, port);
    if (frame === this.frame) {
      this.busy = false;
      if (!reply || reply.broken) this.close();
    }
    return reply ? ending(reply) : { how: "time", milliseconds: job.limit };
  }
}
