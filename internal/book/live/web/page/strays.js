// Shows the reader's edits to cells that a newer book no longer has.
/* global Page */
import { say } from "./data.js";

/**
 * @param {import("./store.js").Store} store
 * @param {string[]} keys
 */
export function strayList(store, keys) {
  const list = Page.make("details", { class: "live-strays" }, Page.make("summary", {}, say("strays", keys.length)));
  list.hidden = keys.length === 0;
  for (const key of keys) {
    const source = store.get(key).source ?? "";
    const copy = Page.make("button", { type: "button", class: "button" }, Page.say("copy"));
    const discard = Page.make("button", { type: "button", class: "button" }, say("discard"));
    const code = Page.make("pre", { tabindex: 0 }, source);
    Page.copyOnClick(copy, () => source);
    discard.addEventListener("click", () => {
      code.hidden = !code.hidden;
      store.update(key, { source: code.hidden ? undefined : source });
      discard.textContent = say(code.hidden ? "undoDiscard" : "discard");
    });
    list.append(code, Page.make("p", {}, copy, " ", discard));
  }
  return list;
}
