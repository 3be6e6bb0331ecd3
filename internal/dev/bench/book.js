/* exported timeRun */

/**
 * Pastes a cell into a chapter's last editor, runs it, and returns the milliseconds until its figure is there.
 * @param {string} source
 */
async function timeRun(source) {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 10));
  while (!document.querySelector(".live-ready")) await pause();
  const desk = /** @type {HTMLElement} */ ([...document.querySelectorAll(".live-desk")].at(-1));
  const editor = desk.querySelector(".cm-content");
  const mac = navigator.platform.startsWith("Mac");
  editor?.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: !mac, metaKey: mac }));
  editor?.dispatchEvent(Object.assign(new Event("paste"), { clipboardData: { getData: () => source } }));
  const started = performance.now();
  desk.querySelector(".live-run")?.dispatchEvent(new Event("click"));
  while (desk.dataset.state !== "done") await pause();
  if (!document.querySelector(".live-outputs img")) throw new Error("the cell drew nothing");
  return performance.now() - started;
}
