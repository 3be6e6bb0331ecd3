// An editor with its buttons and outputs, whose text is kept in the store.
/* global Page */
import { say } from "./data.js";
import { Editor } from "./editor.js";
import { Outputs } from "./outputs.js";
import { keptCode } from "./strays.js";
import { supervise } from "./supervise.js";
import { build, hint } from "./toolchain.js";
import { inEdition, replacing } from "./work.js";

/** @typedef {(signal: AbortSignal) => Promise<void>} Task */

/**
 * @typedef {object} DeskOptions
 * @property {import("./store.js").Store} store
 * @property {string} key
 * @property {{source: string, base: string}} original
 * @property {string} label
 * @property {Record<string, Task>} tasks by the phrase on their buttons; the first is Shift+Enter's
 * @property {(cell: number) => Editor | undefined} editorOf
 * @property {string[]} [apart] the tasks whose outputs stand apart, and leave those of the first task in place
 * @property {boolean} [whole] it holds a whole program, in any language
 * @property {() => void} [changed] is called when the work or the outputs have changed
 */

let desks = 0;

export class Desk {
  status = Page.make("span", { class: "live-status", role: "status" });
  // A screen reader hears the status, and is spared the count.
  counter = Page.make("span", { class: "live-count", "aria-hidden": "true" });
  progress = Page.make("progress", { hidden: "", "aria-label": say("loadingCompiler") });
  notice = Page.make("p", { class: "live-note", hidden: "" });
  /** @type {AbortController | undefined} */
  running;
  versions = Page.make("details", { class: "live-strays live-earlier", hidden: "" });
  /** @type {string[] | undefined} the versions that are listed */
  listed;
  slowness = 1;

  /** @param {DeskOptions} options */
  constructor(options) {
    this.options = options;
    const { store, key, label, tasks, editorOf, whole } = options;
    const keys = Page.make("span", { class: "live-keys", id: `live-keys-${++desks}` }, say("keys"));
    const run = () => this.start(Object.keys(tasks)[0]);
    this.editor = new Editor(this.stored, { label, describedBy: keys.id, whole, run, typed: (anew) => this.typed(anew) });
    this.panes = [new Outputs(this.editor, editorOf), new Outputs(this.editor, editorOf)];
    /** Those of the latest task. */
    this.outputs = this.panes[0];

    /** @type {(name: string, action: () => void) => HTMLButtonElement} */
    const button = (name, action) => {
      const element = Page.make("button", { type: "button", class: `button live-${name}` }, say(name));
      element.addEventListener("click", action);
      return element;
    };
    this.starters = Object.keys(tasks).map((name) => button(name, () => this.start(name)));
    for (const starter of this.starters) starter.classList.add("live-starter");
    this.starters[0].setAttribute("aria-keyshortcuts", "Shift+Enter");
    this.stopper = button("stop", () => this.running?.abort());
    this.resetter = button("reset", () => this.reset());
    const copier = Page.make("button", { type: "button", class: "button live-copy" }, Page.say("copy"));
    Page.copyOnClick(copier, () => this.editor.source);
    const state = Page.make("span", { class: "live-state" }, this.progress, this.status, this.counter, keys);
    const bar = Page.make("div", { class: "live-bar" }, ...this.starters, this.stopper, this.resetter, state, copier);
    this.element = Page.make("div", { class: "live-desk" }, this.editor.view.dom, bar, this.notice, this.versions);

    store.watch(key, () => {
      if (this.editor.source !== this.stored) this.forget();
      this.editor.source = this.stored;
      this.refresh();
    });
    queueMicrotask(() => this.refresh());
  }

  get edited() {
    return this.editor.source !== this.options.original.source;
  }

  /** The text that the editor should hold, by the store. */
  get stored() {
    const { store, key, original } = this.options;
    return inEdition(store.get(key).source ?? original.source, original.source);
  }

  /**
   * Saves the editor's text.
   * @param {boolean} keep the text that it replaces, as an earlier version
   */
  save(keep) {
    const { store, key, original } = this.options;
    const work = store.get(key);
    const source = this.edited ? this.editor.source : undefined;
    const base = this.edited ? original.base : undefined;
    store.update(key, { ...(keep ? replacing(work, source) : { source }), base, unproven: work.solved });
    this.refresh();
  }

  /** @param {boolean} anew most of the text went at once, as when a program is pasted over another */
  typed(anew) {
    if (anew || !this.edited) this.forget();
    else this.halt();
    for (const pane of this.panes) pane.outdate();
    this.save(anew);
  }

  /** Ends any run, in silence. */
  halt() {
    if (this.running) this.element.dataset.state = "done";
    this.running?.abort();
    this.running = undefined;
    this.fresh();
    this.tell("");
  }

  /** Also removes all that runs have shown. */
  forget() {
    this.halt();
    for (const pane of this.panes) pane.clear();
    delete this.element.dataset.state;
  }

  /**
   * Puts in another text. The reader's own stays among the earlier versions.
   * @param {string} source
   */
  replace(source) {
    const same = source === this.editor.source;
    this.forget();
    this.editor.source = source;
    if (same) this.refresh();
    else this.save(true);
  }

  /** @returns {string | undefined} the text that Reset has taken away, if the button would now bring it back */
  get undoable() {
    return this.edited || this.element.dataset.state ? undefined : this.options.store.get(this.options.key).earlier?.[0];
  }

  /** Brings back the book's text, or else the reader's. */
  reset() {
    const { source } = this.options.original;
    this.replace(inEdition(this.undoable ?? source, source));
  }

  listVersions() {
    const { earlier = [] } = this.options.store.get(this.options.key);
    if (JSON.stringify(earlier) === JSON.stringify(this.listed)) return;
    this.listed = earlier;
    const items = earlier.flatMap((source) => {
      const restore = Page.make("button", { type: "button", class: "button live-restore" }, say("restore"));
      restore.addEventListener("click", () => {
        this.replace(inEdition(source, this.options.original.source));
        this.editor.view.focus();
      });
      return keptCode(source, restore);
    });
    this.versions.replaceChildren(Page.make("summary", {}, say("earlier", earlier.length)), ...items);
    this.versions.hidden = earlier.length === 0;
  }

  refresh() {
    const { store, key, original, changed } = this.options;
    const focused = document.activeElement;
    const undoes = this.undoable !== undefined;
    this.stopper.disabled = !this.running;
    this.resetter.textContent = say(undoes ? "undoReset" : "reset");
    this.resetter.disabled = !this.edited && !undoes && !this.element.dataset.state;
    if (focused instanceof HTMLButtonElement && focused.disabled && this.element.contains(focused)) this.starters[0].focus();
    const outdated = this.edited && (store.get(key).base ?? original.base) !== original.base;
    this.notice.textContent = this.edited && store.trouble ? say(store.trouble) : outdated ? say("bookChanged") : "";
    this.notice.hidden = !this.notice.textContent;
    this.listVersions();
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

  /** @param {string} name of a task */
  async start(name) {
    const { tasks, apart = [] } = this.options;
    this.running?.abort();
    this.fresh();
    this.outputs = this.panes[Number(apart.includes(name))];
    const run = (this.running = new AbortController());
    const current = () => this.running === run;
    this.element.dataset.state = "running";
    this.outputs.element.classList.add("live-stale");
    this.refresh();
    const stopped = new Promise((resolve) => run.signal.addEventListener("abort", resolve));
    try {
      await Promise.race([tasks[name](run.signal), stopped]);
      if (current() && run.signal.aborted) this.fresh().ending({ how: "stopped" }, 0);
    } catch (error) {
      if (current()) this.fresh().failure(say("couldNotRun", error instanceof Error ? error.message : String(error)), []);
    }
    if (!current()) return;
    this.tell(say(run.signal.aborted ? "stopped" : this.fresh().summary()));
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
   * Returns what tells of the compiler's loading.
   * @param {AbortSignal} signal
   * @returns {import("./toolchain.js").Progress}
   */
  loading(signal) {
    return (fraction, megabytes) => {
      if (signal.aborted) return;
      if (fraction < 1) this.tell(megabytes ? say("loadingSize", megabytes) : say("loadingCompiler"), fraction);
      else this.tell(say("compiling"));
    };
  }

  /**
   * Builds a program, and shows why if it cannot be.
   * @param {Order} order
   * @param {AbortSignal} signal
   */
  async build(order, signal) {
    const built = await build(order, this.loading(signal));
    const advice = built.errors ? await hint(this.editor.source, built.errors) : "";
    signal.throwIfAborted();
    this.slowness = built.slowness ?? 1;
    if (built.errors) this.fresh().compileErrors(built.errors, advice);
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
    const advice = ending.how === "exit" && ending.lastWords ? await hint(this.editor.source, ending.lastWords) : "";
    signal.throwIfAborted();
    this.fresh().ending(ending, Math.round(seconds * this.slowness), advice);
    return ending;
  }
}
