// What every page has: its phrases, the reader's choices, the theme and the copy buttons.
// A page's scripts are joined into one, with this file first.
"use strict";

/* exported Page */
const Page = {
  /** @type {Record<string, string>} */
  words: JSON.parse(document.getElementById("gridlab-words")?.textContent ?? "{}"),

  /**
   * Returns a phrase in the page's language, with {0}, {1}… filled in.
   * @param {string} key
   * @param {...(string|number)} values
   */
  say(key, ...values) {
    return Page.words[key].replace(/\{(\d)\}/g, (_, i) => String(values[i]));
  },

  /**
   * Returns the first element that matches, which must be of the given type.
   * @template {Element} T
   * @param {string} selector
   * @param {new () => T} type
   * @returns {T}
   */
  find(selector, type) {
    const element = document.querySelector(selector);
    if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
    return element;
  },

  /**
   * Makes an element. Strings among the children stay text.
   * @template {keyof HTMLElementTagNameMap} K
   * @param {K} tag
   * @param {Record<string, string|number>} attributes
   * @param {...(Node|string)} children
   */
  make(tag, attributes, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    element.append(...children);
    return element;
  },

  /** @param {() => void} start */
  whenReady(start) {
    document.addEventListener("DOMContentLoaded", start);
  },

  /**
   * Calls start once the pictures have their sizes, and the browser has done its own scrolling.
   * @param {() => void} start
   */
  whenLaidOut(start) {
    addEventListener("load", () => requestAnimationFrame(start));
  },

  /** Reports whether the page came by Reload, Back or Forward. */
  revisited: () => performance.getEntriesByType("navigation").some((entry) => "type" in entry && entry.type !== "navigate"),

  /**
   * Removes a parameter from the address, and returns its value.
   * @param {string} name
   */
  takeFromAddress(name) {
    const address = new URL(location.href);
    const value = address.searchParams.get(name);
    address.searchParams.delete(name);
    if (value !== null) history.replaceState(history.state, "", address);
    return value;
  },

  /** The choices that hold for every page. */
  choices: ["theme", "code"],
  /** @type {Record<string, string>} Where storage is switched off, a choice lasts for one page. */
  chosen: {},

  /**
   * @param {string} choice
   * @param {string} value
   */
  remember(choice, value) {
    try {
      localStorage.setItem(`gridlab-${choice}`, value);
    } catch {
      Page.chosen[choice] = value;
    }
  },

  /**
   * @param {string} choice
   * @returns {string|null}
   */
  recall(choice) {
    try {
      return Page.chosen[choice] ?? localStorage.getItem(`gridlab-${choice}`);
    } catch {
      return null;
    }
  },

  /**
   * Returns text gzipped and in base64.
   * @param {string} text
   */
  async pack(text) {
    const zipped = await new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
    return btoa(Array.from(new Uint8Array(zipped), (byte) => String.fromCharCode(byte)).join(""));
  },

  /**
   * Opens what was gzipped and put in base64.
   * @param {string} packed
   */
  async unpack(packed) {
    const binary = atob(packed);
    const zipped = new Uint8Array(binary.length);
    for (let i = 0; i < zipped.length; i++) zipped[i] = binary.charCodeAt(i);
    // Through a Response, Firefox would report damaged data as an error of the page's, even if that is caught.
    const reader = new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip")).getReader();
    const parts = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) parts.push(part.value);
    return new Blob(parts);
  },

  /**
   * Puts text on the clipboard, and reports whether it could.
   * @param {string} text
   */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      // A page served over plain HTTP has only the old way.
      const focused = document.activeElement;
      const field = Page.make("textarea", { style: "position: fixed; top: 0; opacity: 0" }, text);
      document.body.append(field);
      field.select();
      const copied = document.execCommand("copy");
      field.remove();
      if (focused instanceof HTMLElement) focused.focus();
      return copied;
    }
  },

  /**
   * Makes a button copy text, and say that it did.
   * @param {HTMLElement} button
   * @param {() => string} text
   */
  copyOnClick(button, text) {
    const label = button.textContent;
    button.setAttribute("aria-live", "polite");
    button.addEventListener("click", async () => {
      const copied = await Page.copy(text());
      button.textContent = Page.say(copied ? "copied" : "copyFailed");
      setTimeout(() => (button.textContent = label), 1600);
    });
  },
};

{
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  for (const choice of Page.choices) {
    const carried = Page.takeFromAddress(choice);
    if (carried) Page.remember(choice, carried);
  }
  const applyTheme = () => {
    root.dataset.theme = Page.recall("theme") ?? (system.matches ? "dark" : "light");
    document.getElementById("theme-switch")?.setAttribute("aria-pressed", String(root.dataset.theme === "dark"));
  };
  root.classList.add("has-scripts");
  applyTheme(); // before the first paint
  system.addEventListener("change", applyTheme);
  addEventListener("storage", applyTheme); // a chapter's switch, for the playground inside it

  Page.whenReady(() => {
    applyTheme();
    Page.find("#theme-switch", HTMLButtonElement).addEventListener("click", () => {
      Page.remember("theme", root.dataset.theme === "dark" ? "light" : "dark");
      applyTheme();
    });
    for (const code of document.querySelectorAll(".highlight > :is(pre, .scrolls)")) {
      const button = Page.make("button", { type: "button", class: "button copy" }, Page.say("copy"));
      Page.copyOnClick(button, () => code.textContent.trimEnd());
      code.after(button);
    }
  });
}
