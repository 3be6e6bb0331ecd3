// Saves all of the reader's work as one file, and loads such a file.
/* global Page */
import { say } from "./data.js";
import { decode, format, merging } from "./work.js";

/**
 * Adds a saved file's work to the store, and returns what to say.
 * @param {import("./store.js").Store} store
 * @param {File} file
 */
async function loadWork(store, file) {
  let saved;
  try {
    saved = file.size < 20e6 && JSON.parse(await file.text());
  } catch {
    // It is refused below.
  }
  if (saved?.format !== format || saved.works?.constructor !== Object) return say("notWork", file.name);
  const works = Object.entries(saved.works);
  for (const [key, work] of works) store.update(key, merging(store.get(key), decode(JSON.stringify(work))));
  store.announce(works.map(([key]) => key));
  return say("workLoaded", works.length);
}

/** @param {import("./store.js").Store} store */
export function backupButtons(store) {
  const save = Page.make("button", { type: "button", class: "button live-save" }, say("saveWork"));
  const load = Page.make("button", { type: "button", class: "button" }, say("loadWork"));
  const chooser = Page.make("input", { type: "file", accept: ".json", hidden: "" });
  const status = Page.make("span", { role: "status" });
  save.addEventListener("click", () => {
    const text = JSON.stringify({ format, works: Object.fromEntries(store.works) }, null, 1) + "\n";
    const file = new Blob([text], { type: "application/json" });
    Page.make("a", { href: URL.createObjectURL(file), download: "gridlab-work.json" }).click();
  });
  load.addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    for (const file of chooser.files ?? []) status.textContent = await loadWork(store, file);
    chooser.value = "";
  });
  return Page.make("p", { class: "live-backup" }, save, load, chooser, status);
}
