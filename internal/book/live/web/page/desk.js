// An editor with its buttons and outputs, whose text is kept in the store.
/* global Page */
import { say } from "./data.js";
import { Editor } from "./editor.js";
import { Outputs } from "./outputs.js";
import { supervise } from "./supervise.js";
import { build } from "./toolchain.js";

/** @typedef {(signal: AbortSignal) => Promise<void>} Task */

/**
 * @typedef {object} DeskOptions
 * @property {import("./store.js").Store} store
 * @property {string} key
 * @property {{source: string, base: string}} original
 * @property {string} label
 * @property {Record<string, Task>} tasks by the phrase on their buttons; the first is Shift+Enter's
 * @property {(cell: number) => Editor | undefined} editorOf
 * @property {() => void} [changed] is called when the work or the outputs have changed
 */

let desks = 0;

export class Desk {
  status = Page.make("span", { class: "live-status", role: "status" });
  // A screen reader hears the status, and is spared the count.
  counter = Page.make("span", { class: "live-count", "aria-hidden": "true" });
  progress = Page.make("progress", { hidden: "", "aria-label": say("loading") });
  notice = Page.make("p", { class: "live-note", hidden: "" });
  /** @type {AbortController | undefined} */
  running;
  /** @type {string | undefined} */
  beforeReset;
  slowness = 1;

  /** @param {DeskOptions} options */
  constructor(options) {
    this.options = options;
    const { store, key, original, label, tasks, editorOf } = options;
    const keys = Page.make("span", { class: "live-keys", id: `live-keys-${++desks}` }, say("keys"));
    const [first] = Object.values(tasks);
    const typed = () => ((this.beforeReset = undefined), this.save());
    this.editor = new Editor(store.get(key).source ?? original.source, { label, describedBy: keys.id, run: () => this.start(first), typed });
    this.outputs = new Outputs(this.editor, editorOf);

    /** @type {(name: string, action: () => void) => HTMLButtonElement} */
    const button = (name, action) => {
      const element = Page.make("button", { type: "button", class: `button live-${name}` }, say(name));
      element.addEventListener("click", action);
      return element;
    };
    this.starters = Object.entries(tasks).map(([name, task]) => button(name, () => this.start(task)));
    for (const starter of this.starters) starter.classList.add("live-starter");
    this.starters[0].setAttribute("aria-keyshortcuts", "Shift+Enter");
    this.stopper = button("stop", () => this.running?.abort());
    this.resetter = button("reset", () => this.reset());
    const copier = Page.make("button", { type: "button", class: "button live-copy" }, Page.say("copy"));
    Page.copyOnClick(copier, () => this.editor.source);
    const state = Page.make("span", { class: "live-state" }, this.progress, this.status, this.counter, keys);
    const bar = Page.make("div", { class: "live-bar" }, ...this.starters, this.stopper, this.resetter, state, copier);
    this.element = Page.make("div", { class: "live-desk" }, this.editor.view.dom, bar, this.notice);

    store.watch(key, () => {
      this.editor.source = store.get(key).source ?? original.source;
      this.refresh();
    });
    queueMicrotask(() => this.refresh());
  }

  get edited() {
    return this.editor.source !== this.options.original.source;
  }

  save() {
    const { store, key, original } = this.options;
    store.update(key, this.edited ? { source: this.editor.source, base: original.base } : { source: undefined, base: undefined });
    this.refresh();
  }

  /** Brings back the book's text. Until the next edit, the same button brings back the reader's. */
  reset() {
    const mine = this.edited ? this.editor.source : undefined;
    this.editor.source = mine === undefined ? (this.beforeReset ?? this.editor.source) : this.options.original.source;
    this.beforeReset = mine;
    this.running?.abort();
    this.running = undefined;
    this.outputs.clear();
    this.tell("");
    delete this.element.dataset.state;
    this.save();
  }

  refresh() {
    const { store, key, original, changed } = this.options;
    const focused = document.activeElement;
    const undoes = !this.edited && this.beforeReset !== undefined;
    this.stopper.disabled = !this.running;
    this.resetter.textContent = say(undoes ? "undoReset" : "reset");
    this.resetter.disabled = !this.edited && !undoes && !this.element.dataset.state;
    if (focused instanceof HTMLButtonElement && focused.disabled && this.element.contains(focused)) this.starters[0].focus();
    const outdated = this.edited && (store.get(key).base ?? original.base) !== original.base;
    this.notice.textContent = this.edited && store.trouble ? say(store.trouble) : outdated ? say("bookChanged") : "";
    this.notice.hidden = !this.notice.textContent;
    changed?.();
  }

  /**
   * @param {string} text
   * @param {number} [fraction] of the loading
   */
  tell(text, fraction) {
    if (this.status.textContent !== text) this.status.textContent = text;
    this.counter.textContent = "";
    this.progress.hidden = fraction === undefined;
    if (fraction) this.progress.value = fraction;
    else this.progress.removeAttribute("value");
  }

  /** @param {Task} task */
  async start(task) {
    this.running?.abort();
    const run = (this.running = new AbortController());
    const current = () => this.running === run;
    this.element.dataset.state = "running";
    this.outputs.element.classList.add("live-stale");
    this.refresh();
    const stopped = new Promise((resolve) => run.signal.addEventListener("abort", resolve));
    try {
      await Promise.race([task(run.signal), stopped]);
      if (current() && run.signal.aborted) this.fresh().ending({ how: "stopped" }, 0);
    } catch (error) {
      if (current()) this.fresh().failure(say("couldNotRun", error instanceof Error ? error.message : String(error)), []);
    }
    if (!current()) return;
    const failed = this.fresh().element.querySelector(".live-failure");
    this.tell(say(run.signal.aborted ? "stopped" : failed ? "failed" : this.outputs.accepted() ? "passed" : "done"));
    this.running = undefined;
    this.element.dataset.state = "done";
    this.refresh();
  }

  /** Returns the outputs, without those of the run before. They stay until now, so that the page does not jump. */
  fresh() {
    if (this.outputs.element.classList.contains("live-stale")) this.outputs.clear();
    this.outputs.element.classList.remove("live-stale");
    return this.outputs;
  }

  /**
   * Builds a program, and shows why if it cannot be.
   * @param {Order} order
   * @param {AbortSignal} signal
   */
  async build(order, signal) {
    const built = await build(order, (fraction, megabytes) => {
      if (signal.aborted) return;
      if (fraction < 1) this.tell(megabytes ? say("loadingSize", megabytes) : say("loading"), fraction);
      else this.tell(say("compiling"));
    });
    signal.throwIfAborted();
    this.slowness = built.slowness ?? 1;
    if (built.errors) this.fresh().compileErrors(built.errors);
    if (built.machine) this.fresh().note(say("machine", built.machine));
    return built;
  }

  /**
   * Runs a program, and shows its output and its end.
   * @param {Job} job
   * @param {AbortSignal} signal
   * @param {number} seconds
   */
  async execute(job, signal, seconds) {
    this.tell(say("running"));
    /** @param {number} calls */
    const count = (calls) => (this.counter.textContent = calls ? say("tried", calls) : "");
    const ending = await supervise(job, { seconds, slowness: this.slowness, signal, count, show: (output) => this.fresh().show(output) });
    signal.throwIfAborted();
    this.fresh().ending(ending, Math.round(seconds * this.slowness));
    return ending;
  }
}
