/* exported timeRun */

/**
 * Pastes a source into a page's last editor, presses its first button, and returns the milliseconds
 * until the result is there: a cell's figure, or in the playground a marked line.
 * @param {string} source
 */
async function timeRun(source) {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 10));
  while (!document.querySelector(".live-ready") || document.querySelector("#toys[hidden]")) await pause();
  const desk = /** @type {HTMLElement} */ ([...document.querySelectorAll(".live-desk")].at(-1));
  const editor = desk.querySelector(".cm-content");
  const mac = navigator.platform.startsWith("Mac");
  desk.scrollIntoView();
  editor?.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: !mac, metaKey: mac }));
  editor?.dispatchEvent(Object.assign(new Event("paste"), { clipboardData: { getData: () => source } }));
  const started = performance.now();
  desk.querySelector(".live-starter")?.dispatchEvent(new Event("click"));
  while (desk.dataset.state !== "done" && !desk.querySelector(".live-faulty")) await pause();
  if (!document.querySelector(".live-program .live-faulty, .live-cell .live-outputs img")) throw new Error("there is no result");
  const took = performance.now() - started;
  while (desk.dataset.state !== "done") await pause();
  return took;
}
