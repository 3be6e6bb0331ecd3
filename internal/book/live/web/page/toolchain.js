// Loads the toolchain at the first Run, and builds programs with it.
import { data, load, say } from "./data.js";

/** @typedef {(fraction: number, megabytes: number) => void} Progress */

/** @type {Set<Progress>} */
const watchers = new Set();
/** @type {Promise<Builder> | undefined} */
let builder;

/**
 * Sends a Worker a request. Its answers come through a channel of their own.
 * @param {Worker} worker
 * @param {object} request
 * @param {(answer: any) => void} receive
 */
export function send(worker, request, receive) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = (event) => receive(event.data);
  worker.postMessage(request, [port2]);
  return port1;
}

class Builder {
  /** @type {Map<string, Promise<unknown>>} */
  packs = new Map();
  wanted = 0; // bytes
  arrived = 0;

  /** @param {ToolchainIndex} index */
  constructor(index) {
    this.index = index;
    this.script = URL.createObjectURL(new Blob([index.worker], { type: "text/javascript" }));
    this.worker = new Worker(this.script);
    /** @type {Promise<never>} */
    this.broken = new Promise((_, reject) => (this.worker.onerror = () => reject(new Error(say("oldBrowser")))));
    this.ready = this.ask({ index });
  }

  /**
   * @param {object} request
   * @returns {Promise<any>}
   */
  ask(request) {
    const answered = new Promise((resolve, reject) => {
      const port = send(this.worker, request, ({ result, fault }) => {
        port.close();
        if (fault) reject(new Error(fault));
        else resolve(result);
      });
    });
    return Promise.race([answered, this.broken]);
  }

  /** @param {number} bytes */
  advance(bytes) {
    this.arrived += bytes;
    for (const watcher of watchers) watcher(this.arrived / this.wanted, Math.round(this.wanted / 1e6));
  }

  /**
   * Loads a pack once. If that fails, the next Run tries again.
   * @param {Pack} pack
   */
  fetch(pack) {
    const start = async () => {
      this.wanted += pack.size;
      this.advance(0);
      let counted = 0;
      try {
        const base64 = await load(pack.script);
        this.advance((counted = pack.size / 2));
        await this.ask({ pack, base64 });
        this.advance(pack.size / 2);
      } catch (error) {
        this.packs.delete(pack.script);
        this.wanted -= pack.size;
        this.arrived -= counted;
        throw error;
      }
    };
    if (!this.packs.has(pack.script)) this.packs.set(pack.script, start());
    return this.packs.get(pack.script);
  }
}

async function start() {
  if (typeof WebAssembly !== "object" || typeof DecompressionStream !== "function") throw new Error(say("oldBrowser"));
  return new Builder(await load(data.toolchain));
}

/** Returns the toolchain's Worker. */
function started() {
  builder ??= start().catch((error) => {
    builder = undefined;
    throw error;
  });
  return builder;
}

/** Returns a new Worker, for one run of a program. */
export const newWorker = async () => new Worker((await started()).script);

/**
 * Builds a program, after loading whatever that takes.
 * @param {Order} order
 * @param {Progress} progress is told of the loading, and gets 1 when the compiler starts
 * @returns {Promise<Built>}
 */
export async function build(order, progress) {
  if (!builder) progress(0, 0);
  const tools = await started();
  let packs = tools.index.packs.filter((pack) => !pack.rare);
  for (;;) {
    watchers.add(progress);
    await Promise.all([tools.ready, ...packs.map((pack) => tools.fetch(pack))]).finally(() => watchers.delete(progress));
    progress(1, 0);
    /** @type {Built} */
    const built = await tools.ask({ order });
    if (!built.lacks) return built;
    packs = tools.index.packs.filter((pack) => pack.script === built.lacks);
  }
}

/**
 * Returns compose.Hint of a failure, in the page's language. The toolchain must have been loaded.
 * @param {string} source
 * @param {string} failure
 * @returns {Promise<string>}
 */
export const hint = async (source, failure) => (await started()).ask({ order: { whole: source, failure, lang: document.documentElement.lang } });
