// Makes each code cell of a chapter an editor. The plain code and the stored
// outputs stay in the page, for printing and for Reset.
/* global Page */
import { say } from "./data.js";
import { Desk } from "./desk.js";
import { embedPlaygrounds } from "./embed.js";
import { offerNotebook } from "./notebook.js";
import { strayList } from "./strays.js";
import { checksItsOwn, place } from "./work.js";

const usualSeconds = 20;
const timingSeconds = 120;

/**
 * @param {NonNullable<PageData["chapter"]>} chapter
 * @param {import("./store.js").Store} store
 */
export function startChapter(chapter, store) {
  /** @type {Desk[]} */
  const desks = [];
  const prefix = chapter.key + "/";
  const works = [...store.works].filter(([key]) => key.startsWith(prefix));
  const keys = place(chapter.cells, new Map(works.map(([key, work]) => [key.slice(prefix.length), work]))).map((key) => prefix + key);

  /**
   * Runs a cell, and reports whether the stored output should stay.
   * @param {number} n
   * @param {AbortSignal} signal
   */
  const run = async (n, signal) => {
    const [cell, desk] = [chapter.cells[n], desks[n]];
    if (cell.machine && !desk.edited) {
      desk.fresh().note(say("machineStored"));
      return true;
    }
    const cells = desks.slice(0, n + 1).map(({ editor, edited }, i) => {
      const { setup, rejected } = chapter.cells[i];
      return { source: editor.source, edited, setup, rejected: rejected && !edited };
    });
    const { wasm, args, env, machine } = await desk.build({ cells }, signal);
    if (!wasm) return Boolean(machine);
    // Verdicts and players quote the reader's lines from these files.
    const files = Object.fromEntries(cells.map(({ source }, i) => [`cell-${i + 1}.go`, source]));
    await desk.execute({ wasm, args, env, files }, signal, cell.timing ? timingSeconds : usualSeconds);
    if (cell.timing) desk.outputs.note(say("timing"));
    if (!cell.exercise) return false;
    const accepted = desk.outputs.summary() === "passed";
    const own = checksItsOwn(cells[n].source, cell.source);
    if (accepted && !own) desk.outputs.note(say("anotherCheck"));
    store.update(keys[n], accepted && own ? { solved: true, unproven: undefined } : { unproven: store.get(keys[n]).solved });
    return false;
  };

  chapter.cells.forEach((cell, n) => {
    const box = Page.find(`[data-cell="${cell.index}"]`, HTMLElement);
    const label = Page.make("p", { class: "label live-label" });
    let keepsStored = true;
    const desk = new Desk({
      store,
      key: keys[n],
      original: cell,
      label: say(cell.exercise ? "exerciseCode" : "cellCode", n + 1),
      editorOf: (number) => desks[number - 1]?.editor,
      tasks: {
        async run(signal) {
          keepsStored = false;
          keepsStored = await run(n, signal);
        },
      },
      changed() {
        const { solved, unproven } = store.get(keys[n]);
        // The stored output is that of the book's code.
        box.classList.toggle("live-ran", desk.edited || (Boolean(desk.element.dataset.state) && !keepsStored));
        box.classList.toggle("live-solved", Boolean(solved && !unproven));
        label.textContent = say(!solved ? "exerciseHere" : unproven ? "solvedEarlier" : "solved");
      },
    });
    desks.push(desk);
    box.classList.add("live-cell");
    const code = box.querySelector(".highlight");
    code?.classList.add("live-replaced");
    code?.after(desk.element);
    code?.addEventListener("gl-found", (event) => event instanceof CustomEvent && desk.editor.markFound(event.detail));
    if (cell.machine) desk.element.append(Page.make("p", { class: "live-note" }, cell.tagged ? say("machineTagged") : say("machine", cell.machine)));
    const stored = box.querySelector(":scope > .output");
    box.insertBefore(desk.outputs.element, stored);
    if (cell.exercise) box.querySelector(".label")?.after(label);
    if (desk.edited) desk.editor.unfold();
  });

  const strays = () => store.strays((key) => key.startsWith(prefix) && !keys.includes(key));
  document.querySelector("main .opening")?.after(strayList(store, strays()));
  embedPlaygrounds();
  offerNotebook(chapter, () => ({
    edits: new Map(chapter.cells.flatMap((cell, n) => (desks[n].edited ? [[cell.index, desks[n].editor.source]] : []))),
    strays: strays().map((key) => store.get(key).source ?? ""),
  }));
}
