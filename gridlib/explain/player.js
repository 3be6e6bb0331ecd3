// Turns the frames of the player that holds this script into a slide show.
(() => {
  const player = document.currentScript?.parentElement;
  const stage = player?.querySelector(".gl-stage");
  if (!player || !stage || player.classList.contains("gl-live")) return;

  const frames = [.../** @type {NodeListOf<HTMLElement>} */ (player.querySelectorAll(".gl-frame"))];
  frames.sort((a, b) => Number(a.dataset.step) - Number(b.dataset.step));
  for (const frame of frames) frame.removeAttribute("style");
  stage.replaceChildren(...frames);
  player.querySelector("details")?.remove();

  const words = player.dataset;
  const last = frames.length - 1;
  const controls = document.createElement("div");
  const slider = document.createElement("input");
  let current = 0;
  let timer = 0;

  /** @param {number} index */
  const show = (index) => {
    frames[current].classList.remove("gl-current");
    current = Math.min(Math.max(index, 0), last);
    frames[current].classList.add("gl-current");
    slider.value = String(current);
    slider.setAttribute("aria-valuetext", frames[current].querySelector(".gl-caption")?.textContent ?? "");
  };

  /** @param {number} index */
  const stopAt = (index) => {
    clearInterval(timer);
    timer = 0;
    play.textContent = words.play ?? "";
    show(index);
  };

  // Nothing moves until it is asked to, and under reduced motion it moves slowly.
  const toggle = () => {
    if (timer) return stopAt(current);
    show(current === last ? 0 : current + 1);
    play.textContent = words.pause ?? "";
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    timer = setInterval(() => (current + 1 >= last ? stopAt(last) : show(current + 1)), calm ? 2500 : 900);
  };

  /**
   * @param {string} name
   * @param {() => void} action
   */
  const button = (name, action) => {
    const element = controls.appendChild(document.createElement("button"));
    element.type = "button";
    element.className = "gl-" + name;
    element.textContent = words[name] ?? "";
    element.addEventListener("click", action);
    return element;
  };

  button("previous", () => stopAt(current - 1));
  const play = button("play", toggle);
  button("next", () => stopAt(current + 1));
  Object.assign(slider, { type: "range", min: "0", max: String(last), ariaLabel: words.step });
  slider.addEventListener("input", () => stopAt(Number(slider.value)));
  controls.append(slider);
  controls.className = "gl-controls";
  controls.dataset.lmSuppressShortcuts = "true"; // or JupyterLab takes the keys for itself
  controls.addEventListener("keydown", (event) => {
    /** @type {Record<string, number | undefined>} */
    const targets = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: last };
    const target = targets[event.key];
    if (target === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    stopAt(target);
  });
  stage.after(controls);
  player.classList.add("gl-live");
  show(0);
})();
