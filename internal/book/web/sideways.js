// Says so above a table, an output or a figure that is wider than the page.
/* global Page */

Page.whenReady(() => {
  /** @type {Map<Element, HTMLElement>} */
  const signs = new Map();
  const boxes = new Set(document.querySelectorAll('main :is(.scrolls, .output, .output .gl[tabindex], .printed)'));
  /** @param {Element} box */
  const check = (box) => {
    const overflows = box.scrollWidth > box.clientWidth + 1;
    if (overflows && !signs.has(box)) {
      const sign = Page.make("div", { class: "label sideways", "aria-hidden": "true" }, Page.say("scrollsSideways"));
      signs.set(box, sign);
      box.before(sign);
    }
    signs.get(box)?.toggleAttribute("hidden", !overflows);
  };
  // A sign changes sizes, which an observer must not do before the frame is drawn.
  const observer = new ResizeObserver(() => requestAnimationFrame(() => boxes.forEach(check)));
  for (const box of boxes) {
    observer.observe(box);
    if (box.firstElementChild) observer.observe(box.firstElementChild);
  }
});
