// Turns the frames of the player that holds this script into a slide show.
/* global glControls, glUnpack */
(async () => {
  const player = document.currentScript?.parentElement;
  const stage = player?.querySelector(".gl-stage");
  if (!player || !stage || player.classList.contains("gl-live")) return;

  /** @type {{Wide: string[], Phone?: string[] | null}} */
  const packed = player.dataset.packed ? await glUnpack(player) : { Wide: [] };
  const frames = [.../** @type {NodeListOf<HTMLElement>} */ (player.querySelectorAll(".gl-frame"))];
  frames.sort((a, b) => Number(a.dataset.step) - Number(b.dataset.step));
  for (const frame of frames) frame.removeAttribute("style");
  stage.replaceChildren(...frames);
  player.querySelector("details")?.remove();

  // The packed frames take turns in one image.
  const bare = frames.filter((frame) => !frame.querySelector("img"));
  const picture = /** @type {Element} */ (stage.querySelector("picture, img")?.cloneNode(true));
  const image = Object.assign(picture.querySelector("img") ?? picture, { alt: "" });
  /** @param {string} svg */
  const address = (svg) => "data:image/svg+xml," + encodeURIComponent(svg);
  const controls = glControls(player, frames.length - 1, 900, (index) => {
    const frame = frames[index];
    const place = bare.indexOf(frame);
    stage.querySelector(".gl-current")?.classList.remove("gl-current");
    frame.classList.add("gl-current");
    if (place >= 0) {
      image.setAttribute("src", address(packed.Wide[place]));
      if (packed.Phone) picture.querySelector("source")?.setAttribute("srcset", address(packed.Phone[place]));
      frame.prepend(picture);
    }
    return frame.querySelector(".gl-caption")?.textContent ?? "";
  });
  player.addEventListener("gl-reveal", (event) => controls.go(frames.findIndex((frame) => frame.contains(/** @type {Node} */ (event.target)))));
  stage.after(controls.bar);
  controls.go(0);
})();
