// Turns the frames of the player that holds this script into a slide show.
/* global glControls, glUnpack */
(async () => {
  const player = document.currentScript?.parentElement;
  const stage = player?.querySelector(".gl-stage");
  if (!player || !stage || player.classList.contains("gl-live")) return;

  /** @type {Record<string, string | undefined>} */
  const packed = player.dataset.packed ? await glUnpack(player) : {};
  const frames = [.../** @type {NodeListOf<HTMLElement>} */ (player.querySelectorAll(".gl-frame"))];
  frames.sort((a, b) => Number(a.dataset.step) - Number(b.dataset.step));
  for (const frame of frames) frame.removeAttribute("style");
  stage.replaceChildren(...frames);
  player.querySelector("details")?.remove();

  // The packed frames take turns in one image.
  const image = /** @type {HTMLImageElement} */ (stage.querySelector("img")?.cloneNode());
  image.alt = "";
  const controls = glControls(player, frames.length - 1, 900, (index) => {
    const frame = frames[index];
    const svg = packed[frame.dataset.step ?? ""];
    stage.querySelector(".gl-current")?.classList.remove("gl-current");
    frame.classList.add("gl-current");
    if (svg) frame.prepend(Object.assign(image, { src: "data:image/svg+xml," + encodeURIComponent(svg) }));
    return frame.querySelector(".gl-caption")?.textContent ?? "";
  });
  player.addEventListener("gl-reveal", (event) => controls.go(frames.findIndex((frame) => frame.contains(/** @type {Node} */ (event.target)))));
  stage.after(controls.bar);
  controls.go(0);
})();
