// Makes the "Notebook" link save the chapter with the reader's edits.
/* global Page */
import { say } from "./data.js";

/** @typedef {{edits: Map<number, string>, strays: string[]}} Changes */

/** @param {string} text */
const lines = (text) => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

/**
 * @param {{cells: object[]}} notebook
 * @param {Changes} changes
 */
function withChanges(notebook, { edits, strays }) {
  // The stored output is that of other code.
  for (const [index, source] of edits) Object.assign(notebook.cells[index], { source: lines(source), outputs: [], execution_count: null });
  if (strays.length > 0) {
    // They are prose, so that Run All passes them by.
    const text = [say("strays", strays.length), ...strays.map((source) => source.replace(/^/gm, "    "))].join("\n\n---\n\n");
    notebook.cells.push({ cell_type: "markdown", id: "earlier-edits", metadata: {}, source: lines(text) });
  }
  return JSON.stringify(notebook, null, 1) + "\n";
}

/**
 * @param {NonNullable<PageData["chapter"]>} chapter
 * @param {() => Changes} currentChanges
 */
export function offerNotebook(chapter, currentChanges) {
  /** @param {Event} event */
  const save = async (event) => {
    const link = event.target instanceof Element && event.target.closest("a[data-notebook]");
    if (!link) return;
    const changes = currentChanges();
    if (changes.edits.size + changes.strays.length === 0) return;
    event.preventDefault();
    event.stopPropagation(); // or the book saves its own notebook too
    const notebook = await Page.unpack(link.getAttribute("data-notebook") ?? "");
    const file = new Blob([withChanges(JSON.parse(await notebook.text()), changes)], { type: "application/x-ipynb+json" });
    Page.make("a", { href: URL.createObjectURL(file), download: chapter.name + ".ipynb" }).click();
  };
  document.addEventListener("click", save, { capture: true });
}
