// The reader's work. Each cell has an entry of its own, CHAPTER/CELL, so two
// tabs never overwrite each other's cells.
/* global Page */
import { data, folder, say } from "./data.js";
import { openShelf } from "./shelf.js";
import { decode } from "./work.js";

/** @type {typeof openShelf} */
function openFrame(tell) {
  const frame = Page.make("iframe", { hidden: "", src: new URL(data.shelf, folder).href });
  const patience = setTimeout(() => tell({ entries: [], trouble: "storageRefused" }), 10_000);
  addEventListener("message", (event) => {
    if (event.source !== frame.contentWindow) return;
    clearTimeout(patience);
    tell(event.data);
  });
  document.body.append(frame);
  return (key, value) => frame.contentWindow?.postMessage({ key, value }, "*");
}

export class Store {
  /** @type {Map<string, Work>} */
  works = new Map();
  /** @type {{key: string, changed: () => void}[]} */
  watchers = [];
  /** @type {Set<string>} the keys whose last write failed */
  unsaved = new Set();
  /** @type {string[]} the keys of the writes that have no answer yet */
  writing = [];
  trouble = "";
  /** @type {Promise<boolean> | undefined} */
  lasting;
  banner = Page.make("p", { class: "live-trouble", role: "alert" });

  /** @returns {Promise<Store>} */
  static open() {
    return new Promise((resolve) => new Store(resolve));
  }

  /** @param {(store: Store) => void} opened */
  constructor(opened) {
    const open = location.protocol === "file:" && navigator.userAgent.includes("Firefox") ? openFrame : openShelf;
    this.write = open((news) => (this.hear(news), opened(this)));
    addEventListener("beforeunload", (event) => this.unsaved.size > 0 && event.preventDefault());
  }

  /** @param {import("./shelf.js").News} news */
  hear({ entries, trouble }) {
    const written = entries ? undefined : this.writing.shift();
    if (written && trouble) this.unsaved.add(written);
    else if (written) this.unsaved.delete(written);
    if (trouble || this.unsaved.size === 0) this.trouble = trouble ?? this.trouble;
    if (!this.trouble) this.banner.remove();
    else if (!this.banner.isConnected) document.querySelector("main h1")?.after(this.banner);
    this.banner.textContent = this.trouble && say(this.trouble);

    for (const [key, text] of entries ?? []) {
      if (this.unsaved.has(key)) continue;
      if (text === null) this.works.delete(key);
      else this.works.set(key, decode(text));
    }
    this.announce(entries?.map(([key]) => key) ?? (trouble ? [written] : []));
  }

  /** @param {(string | undefined)[]} keys of the entries that have changed behind their watchers' backs */
  announce(keys) {
    for (const { key, changed } of this.watchers) if (key === "" || keys.includes(key)) changed();
  }

  /** @param {string} key */
  get(key) {
    return this.works.get(key) ?? {};
  }

  /**
   * @param {string} key
   * @param {Work} change a field that is undefined is removed
   */
  update(key, change) {
    const work = { ...this.get(key), ...change };
    if (JSON.stringify(work) === JSON.stringify(this.get(key)) && !this.unsaved.has(key)) return;
    const text = JSON.stringify({ ...work, book: work.source || work.earlier ? folder.pathname : undefined });
    // Without this, a browser may clear the storage of a site that is seldom visited.
    this.lasting ??= navigator.storage?.persist?.().catch(() => false);
    this.works.set(key, JSON.parse(text));
    this.writing.push(key);
    this.write(key, text === "{}" ? null : text);
  }

  /**
   * @param {string} key "" for any
   * @param {() => void} changed is called when another tab changes the entry, or a write fails
   */
  watch(key, changed) {
    this.watchers.push({ key, changed });
  }

  /**
   * Returns the keys of the edits that have no place.
   * @param {(key: string) => boolean} isStray
   */
  strays(isStray) {
    return [...this.works.keys()].filter((key) => (this.get(key).source?.trim() || this.get(key).earlier) && isStray(key)).sort();
  }
}
