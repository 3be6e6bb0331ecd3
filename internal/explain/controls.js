// What every player has: its buttons, its slider and its keys.
/* exported glAdd, glUnpack, glControls */

/**
 * Appends a new element to parent.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {string} [className]
 * @param {string} [text]
 */
function glAdd(parent, tag, className = "", text = "") {
  const element = parent.appendChild(document.createElement(tag));
  if (className) element.className = className;
  element.textContent = text;
  return element;
}

/**
 * Returns the data that a player carries packed.
 * @param {HTMLElement} player
 * @returns {Promise<any>}
 */
function glUnpack(player) {
  const bytes = atob((player.dataset.packed ?? "").replaceAll("-", "+").replaceAll("_", "/"));
  const zipped = new Blob([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))]);
  return new Response(zipped.stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

// JupyterLab takes keys for itself unless their target says otherwise. So just
// before it looks, a player claims the key if it is one that the player uses.
function glShareKeys() {
  if (document.documentElement.dataset.glKeys) return;
  document.documentElement.dataset.glKeys = "shared";
  /** @param {KeyboardEvent} event */
  const claim = (event) => {
    const target = /** @type {Element} */ (event.target);
    const plain = !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
    const used = /^(Arrow.*|Home|End|Enter| )$/.test(event.key);
    target.closest?.(".gl-player")?.toggleAttribute("data-lm-suppress-shortcuts", plain && used);
  };
  addEventListener("keydown", claim, true);
}

/**
 * Makes the controls of a player whose steps run from 0 to last.
 * @param {HTMLElement} player
 * @param {number} last
 * @param {number} pace how many milliseconds a step lasts in play
 * @param {(index: number) => string} draw shows a step, and returns its words
 */
function glControls(player, last, pace, draw) {
  const words = player.dataset;
  const bar = document.createElement("div");
  let current = 0;
  let timer = 0;

  /** @param {number} index */
  const show = (index) => {
    current = Math.min(Math.max(index, 0), last);
    slider.value = String(current);
    slider.setAttribute("aria-valuetext", draw(current));
  };

  /** @param {number} index */
  const go = (index) => {
    clearInterval(timer);
    timer = 0;
    play.textContent = words.play ?? "";
    show(index);
  };

  // Nothing moves until it is asked to, and under reduced motion it moves slowly.
  const toggle = () => {
    if (timer) return go(current);
    show(current === last ? 0 : current + 1);
    play.textContent = words.pause ?? "";
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    timer = setInterval(() => (current + 1 >= last || !player.isConnected ? go(last) : show(current + 1)), calm ? 2500 : pace);
  };

  /**
   * @param {string} name
   * @param {string | undefined} label
   * @param {() => void} action
   */
  const button = (name, label, action) => {
    const element = glAdd(bar, "button", "gl-" + name, label);
    element.type = "button";
    element.addEventListener("click", action);
    return element;
  };

  button("previous", words.previous, () => go(current - 1));
  const play = button("play", words.play, toggle);
  button("next", words.next, () => go(current + 1));
  const slider = Object.assign(glAdd(bar, "input"), { type: "range", min: "0", max: String(last), ariaLabel: words.step });
  slider.addEventListener("input", () => go(Number(slider.value)));
  bar.className = "gl-controls";
  player.addEventListener("keydown", (event) => {
    /** @type {Record<string, number | undefined>} */
    const targets = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: last };
    // On a button they step too. The slider, the source and the cells have their own use for them.
    if (event.target instanceof HTMLButtonElement) Object.assign(targets, { ArrowUp: current - 1, ArrowDown: current + 1 });
    const target = targets[event.key];
    if (target === undefined || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    go(target);
  });
  // Shift+Enter runs a cell, and must not press a button as well.
  player.addEventListener("keypress", (event) => event.key === "Enter" && (event.shiftKey || event.ctrlKey) && event.preventDefault());
  glShareKeys();
  player.classList.add("gl-live");
  return { bar, button, go, now: () => current };
}
