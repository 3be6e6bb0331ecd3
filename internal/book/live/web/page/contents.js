// Shows the reader's progress on the contents page.
/* global Page */
import { backupButtons } from "./backup.js";
import { say } from "./data.js";
import { strayList } from "./strays.js";

/**
 * @param {NonNullable<PageData["contents"]>} chapters
 * @param {import("./store.js").Store} store
 */
export function startContents(chapters, store) {
  const list = Page.find("ol.course", HTMLOListElement);
  const links = [...list.querySelectorAll("a")];

  /**
   * @param {string[]} keys of exercises
   * @param {string} phrase
   */
  const tally = (keys, phrase) => {
    const element = Page.make("p", { class: "live-tally" });
    const show = () => {
      const solved = keys.map((key) => Boolean(store.get(key).solved));
      const count = solved.filter(Boolean).length;
      const dots = phrase === "tally" ? solved.map((is) => Page.make("i", { class: is ? "live-dot live-solved" : "live-dot" })) : [];
      element.replaceChildren(...dots, say(phrase, count, keys.length));
    };
    show();
    store.watch("", show);
    return element;
  };

  const all = chapters.flatMap(({ name, key, exercises }) => {
    const keys = (exercises ?? []).map((exercise) => `${key}/${exercise}`);
    const link = links.find(({ pathname }) => decodeURIComponent(pathname).endsWith(`/${name}.html`));
    if (keys.length > 0) link?.parentElement?.append(tally(keys, "tally"));
    return keys;
  });
  const known = [...chapters.map(({ key }) => key), "+playground"];
  const strays = strayList(store, store.strays((key) => !known.includes(key.split("/")[0])));
  const column = Page.make("div", {});
  list.replaceWith(column);
  column.append(tally(all, "tallyAll"), backupButtons(store), list, strays);
}
