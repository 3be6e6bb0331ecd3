// Shows what a run gives: text, figures, compile errors and how it ended.
/* global Page */
import { say } from "./data.js";

/** @typedef {import("./editor.js").Editor} Editor */

const position = /^\s*\/?cell-(\d+)\.go:(\d+)(?::\d+)?(?:\[[^\]]*\])?:? ?(.*)$/;

const notGo = /^\s*(#\s*include\b|using namespace\b|import (java|sys)\b|from \w+ import\b|(public )?class \w|def \w+\()|\binput\(\)\.(split|r?strip)\(/m;

/** @param {string} advice */
const hinting = (advice) => (advice ? [Page.make("p", { class: "live-hint" }, advice)] : []);

export class Outputs {
  element = Page.make("div", { class: "live-outputs" });

  /**
   * @param {Editor} own
   * @param {(cell: number) => Editor | undefined} editorOf finds the editor of /cell-N.go
   */
  constructor(own, editorOf) {
    this.own = own;
    this.editorOf = editorOf;
  }

  clear() {
    this.element.replaceChildren();
    this.element.classList.remove("live-outdated");
    this.own.markFaults([]);
  }

  /** Follows an edit. Only a failure stays, set off as that of the earlier code, since the reader is mending it. */
  outdate() {
    if (!["failed", "rejected"].includes(this.summary())) return this.clear();
    if (!this.element.classList.contains("live-outdated")) this.element.prepend(Page.make("p", { class: "live-note" }, say("outdated")));
    this.element.classList.add("live-outdated");
  }

  /** @param {...Node} children */
  add(...children) {
    return this.element.appendChild(Page.make("div", { class: "output" }, ...children));
  }

  /** @param {string} text */
  note(text) {
    this.element.append(Page.make("p", { class: "live-note" }, text));
  }

  /** @param {Output} output */
  show({ kind, text }) {
    if (kind === "cut") return this.note(say("cut"));
    if (kind === "html") {
      const fragment = document.createRange().createContextualFragment(text); // unlike innerHTML, it lets a player's script run
      for (const link of fragment.querySelectorAll('a[href*=".ipynb"]:not([href*="//"])')) {
        link.setAttribute("target", "_top"); // the playground may be inside a chapter
        link.setAttribute("href", link.getAttribute("href")?.replace(".ipynb", ".html") ?? "");
      }
      return this.add().append(fragment);
    }
    const last = this.element.lastElementChild?.querySelector(`:scope > pre.${kind}`);
    if (last) last.append(text);
    else this.add(Page.make("pre", { class: `printed ${kind}`, tabindex: 0 }, text));
  }

  /**
   * Shows a failure, with the places in the cells that it names.
   * @param {string} title
   * @param {{cell: number, line: number, message: string}[]} places
   * @param {...Node} more
   */
  failure(title, places, ...more) {
    const items = places.map(({ cell, line, message }) => {
      const editor = this.editorOf(cell);
      if (!editor) return Page.make("li", {}, Page.make("samp", {}, message));
      const { number, text } = editor.line(line);
      const link = Page.make("button", { type: "button", class: "live-place" }, say(editor === this.own ? "line" : "lineAbove", number));
      link.addEventListener("click", () => editor.goTo(number));
      return Page.make("li", {}, link, " ", Page.make("samp", {}, message), Page.make("code", {}, text.trim()));
    });
    this.own.markFaults(places.filter(({ cell }) => this.editorOf(cell) === this.own).map(({ line }) => line));
    const list = items.length > 0 ? [Page.make("ul", {}, ...items)] : [];
    this.element.append(Page.make("div", { class: "live-failure" }, Page.make("p", {}, title), ...list, ...more));
  }

  /**
   * @param {string} errors the compiler's
   * @param {string} advice
   */
  compileErrors(errors, advice) {
    const places = errors.trim().split(/\n(?!\t)/).map((text) => {
      const [first, ...rest] = text.split("\n");
      const [, cell = 0, line = 0, message = first] = position.exec(first) ?? [];
      const whole = [message, ...rest].join("\n").replace(/\/?cell-\d+\.go:(\d+)(:\d+)?(\[[^\]]*\])?/g, (_, number) => say("line", number));
      return { cell: Number(cell), line: Number(line), message: whole };
    });
    this.failure(say("doesNotCompile"), places, ...hinting(notGo.test(this.own.source) ? say("notGo") : advice));
  }

  /**
   * Says why a program ended, unless it ended well.
   * @param {Ending} ending
   * @param {number} seconds its time limit
   */
  ending({ how, code = 0, lastWords = "" }, seconds, advice = "") {
    if (how === "stopped") return this.note(say("stopped"));
    if (how === "exit" && code === 0) return;
    /** @type {Map<string, {cell: number, line: number, message: string}>} */
    const frames = new Map(); // a recursion names one line many times
    for (const text of lastWords.split("\n")) {
      const [, cell, line] = position.exec(text) ?? [];
      if (cell && frames.size < 4) frames.set(`${cell}:${line}`, { cell: Number(cell), line: Number(line), message: "" });
    }
    const title = how === "exit" ? lastWords.split(/\n\n|\n\[signal/)[0] || say("exit", code) : say(how, seconds);
    const whole = Page.make("details", {}, Page.make("summary", {}, say("wholeReport")), Page.make("pre", { tabindex: 0 }, lastWords));
    this.failure(title, [...frames.values()], ...hinting(advice), ...(lastWords ? [whole] : []));
  }

  /** Returns the phrase that sums up what is shown. It has passed if there are verdicts, and all of them accept. */
  summary() {
    if (this.element.querySelector(".live-failure")) return "failed";
    if (this.element.querySelector(".gl-verdict.gl-rejected")) return "rejected";
    if (this.element.querySelector(".gl-verdict.gl-your-turn")) return "unwritten";
    return this.element.querySelector(".gl-verdict.gl-accepted") ? "passed" : "done";
  }
}
