// Shows the reader's code that is in no editor: earlier versions, and edits to cells that this book lacks.
/* global Page */
import { folder, say } from "./data.js";

/**
 * Returns some code with a button that copies it, and other buttons.
 * @param {string} source
 * @param {...HTMLElement} buttons
 */
export function keptCode(source, ...buttons) {
  const copy = Page.make("button", { type: "button", class: "button" }, Page.say("copy"));
  Page.copyOnClick(copy, () => source);
  return [Page.make("pre", { tabindex: 0 }, source), Page.make("p", {}, copy, " ", ...buttons)];
}

/**
 * @param {import("./store.js").Store} store
 * @param {string[]} keys
 */
export function strayList(store, keys) {
  const list = Page.make("details", { class: "live-strays" }, Page.make("summary", {}, say("strays", keys.length)));
  list.hidden = keys.length === 0;
  for (const key of keys) {
    const { source, earlier, book } = store.get(key);
    const discard = Page.make("button", { type: "button", class: "button live-discard" }, say("discard"));
    // Another book on this site may have that cell, and the work is then not this book's to discard.
    const [code, buttons] = keptCode(source ?? earlier?.[0] ?? "", ...(book === folder.pathname ? [discard] : []));
    discard.addEventListener("click", () => {
      code.hidden = !code.hidden;
      store.update(key, code.hidden ? { source: undefined, earlier: undefined } : { source, earlier });
      discard.textContent = say(code.hidden ? "undoDiscard" : "discard");
    });
    list.append(code, buttons);
  }
  return list;
}
