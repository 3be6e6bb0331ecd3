// Takes the reader to what the search found: "?find=words#section".
/* global Page, Words */

Page.whenReady(() => {
  // search.go reads a chapter by the same rules.
  const unsearched = "script, style, summary:not(.markdown), button, annotation, .setup, .drawing, .label, .drawer, .eyebrow, .turn, .live-desk, .live-outputs";
  const inline = "span, a, code, em, strong, b, i, mark";

  /**
   * Returns the text from a heading to the next, and where each of its nodes starts.
   * @param {Element} main
   * @param {Element|null} heading
   */
  function readSection(main, heading) {
    /** @type {{node: Text, start: number}[]} */
    const pieces = [];
    let text = "";
    let within = !heading;
    let headingEnd = 0;
    /** @param {Node} node */
    const read = (node) => {
      if (node instanceof Text && within) {
        pieces.push({ node, start: text.length });
        text += node.data;
      } else if (node instanceof Element && !node.matches(unsearched)) {
        if (node.matches(".markdown :is(h1, h2, h3, h4, h5, h6), .opening h1[id]")) within = node === heading;
        node.childNodes.forEach(read);
        if (within && !node.matches(inline)) text += " ";
        if (node === heading) headingEnd = text.length;
      }
    };
    read(main);
    return { text, pieces, headingEnd };
  }

  /**
   * Opens the folds and the tab that hold a mark, and turns its player to it.
   * @param {HTMLElement} mark
   */
  function uncover(mark) {
    for (let fold = mark.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
    const frame = mark.closest(".gl-frame");
    const player = mark.closest(".gl-player:not(.gl-trace)");
    const slider = player?.querySelector("input[type=range]");
    mark.dispatchEvent(new Event("gl-reveal", { bubbles: true }));
    if (frame && player && slider instanceof HTMLInputElement && !mark.checkVisibility({ visibilityProperty: true })) {
      slider.value = String([...player.querySelectorAll(".gl-frame")].indexOf(frame));
      slider.dispatchEvent(new Event("input"));
    }
  }

  /**
   * Tells the editors that stand in for some code what to mark.
   * @param {Iterable<Element | null>} listings
   * @param {RegExp | null} pattern
   */
  function markInEditors(listings, pattern) {
    for (const listing of listings) listing?.dispatchEvent(new CustomEvent("gl-found", { detail: pattern && new RegExp(pattern) }));
  }

  /**
   * Brings a mark into view, and holds it there while the editors around it find their heights.
   * @param {HTMLElement} mark
   * @param {ScrollLogicalPosition} block
   */
  async function scrollTo(mark, block) {
    const editor = mark.closest(".live-replaced")?.nextElementSibling;
    const moved = new AbortController();
    for (const event of ["wheel", "pointerdown", "keydown"]) addEventListener(event, () => moved.abort(), { signal: moved.signal });
    for (let still = 0, last = NaN, frames = 0; still < 5 && frames < 120 && !moved.signal.aborted; frames++) {
      const place = editor ? (editor.querySelector("mark.found") ?? editor) : mark;
      place.scrollIntoView({ block, inline: "nearest" });
      await new Promise(requestAnimationFrame);
      [still, last] = [scrollY === last ? still + 1 : 0, scrollY];
    }
    moved.abort();
  }

  /** @param {boolean} scroll */
  function reveal(scroll) {
    for (const mark of document.querySelectorAll("mark.found:not(.live-desk *)")) mark.replaceWith(...mark.childNodes);
    markInEditors(document.querySelectorAll(".live-replaced"), null);
    const query = new URLSearchParams(location.search).get("find");
    if (!query) return;
    const { text, pieces, headingEnd } = readSection(Page.find("main", HTMLElement), document.querySelector("main :target"));
    const pattern = Words.marker(query)(text);
    if (!pattern) return;
    const marks = [];
    // From the end, so that splitting a node moves nothing that is still to be marked.
    for (const { index, 0: match } of [...text.matchAll(pattern)].reverse()) {
      for (const { node, start } of pieces.filter(({ node, start }) => start < index + match.length && index < start + node.length).reverse()) {
        const range = new Range();
        range.setStart(node, Math.max(index - start, 0));
        range.setEnd(node, Math.min(index + match.length - start, node.length));
        const mark = Page.make("mark", { class: "found", tabindex: -1 });
        range.surroundContents(mark);
        marks.unshift({ mark, inHeading: start < headingEnd });
      }
    }
    if (!marks.length) return;
    const { mark, inHeading } = marks[0];
    markInEditors(new Set(marks.map(({ mark }) => mark.closest(".live-replaced"))), pattern);
    uncover(mark);
    if (!scroll) return;
    void scrollTo(mark, inHeading ? "start" : "center");
    mark.focus({ preventScroll: true });
  }

  Page.whenLaidOut(() => reveal(!Page.revisited()));
  document.addEventListener("live-ready", () => document.readyState === "complete" && reveal(!Page.revisited()));
  // The search closes itself and says so when its result is on the page that is open.
  document.addEventListener("search-here", () => reveal(true));
});
