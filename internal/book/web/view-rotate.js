// The playground's view of "rotate": the turning matrix, and its rings as strips.
/* global Page, Playground, Parts */

/**
 * @typedef {object} RingsFigure
 * @property {number} rows
 * @property {number} cols
 * @property {string} r
 * @property {string[]} values the matrix before it turns
 * @property {{cells: number[], shift: number}[]} rings each ring's places in values, in walking order
 */

Playground.views.rotate = {
  settings: { n: "4", m: "6", r: "0" },

  /** @param {Record<string, string>} settings */
  inputOf(settings) {
    const [rows, cols] = ["n", "m"].map((name) => Number(Parts.whole(settings, name, 1, 1000)));
    return Parts.input([rows, cols, Parts.whole(settings, "r")], Parts.fill(rows, cols, (row, col) => row * cols + col + 1), cols);
  },

  start() {
    const matrix = Page.find("#matrix", HTMLElement);
    const slider = Page.find("#turns", HTMLInputElement);
    const typed = Page.find("#turns-typed", HTMLInputElement);
    const fault = Page.find("#turns-error", HTMLElement);
    const stillness = matchMedia("(prefers-reduced-motion)");
    const showRows = Parts.slider("rows", (rows) => resize(rows, shown.cols));
    const showCols = Parts.slider("cols", (cols) => resize(shown.rows, cols));
    /** @type {RingsFigure} */
    let shown = { rows: 0, cols: 0, r: "0", values: [], rings: [] };
    /** The matrix before the size sliders cut it: what falls off comes back when it grows. */
    let uncut = shown;
    /** @type {HTMLElement[]} One for each of shown.values. */
    let tokens = [];
    let behind = 0; // the rotations that the tokens have still to make
    let gliding = 0;
    let sliderMiddle = 0n; // a slider cannot hold 19 digits, so it counts from here
    /** @type {EventTarget|null} The control that is changing the input. */
    let acting = null;

    /**
     * @param {EventTarget} control
     * @param {string} input
     */
    function change(control, input) {
      acting = control;
      Playground.change(input, control === matrix ? "size" : "turns");
      acting = null;
    }

    /**
     * Keeps the reader's values, and gives new cells numbers that are not in use. 1, 2, 3… stays so.
     * @param {number} rows
     * @param {number} cols
     */
    function resize(rows, cols) {
      const counting = uncut.values.every((value, i) => value === String(i + 1));
      const used = new Set(counting ? [] : uncut.values);
      let fresh = 0;
      const values = Parts.fill(rows, cols, (row, col) => {
        if (!counting && row < uncut.rows && col < uncut.cols) return uncut.values[row * uncut.cols + col];
        while (used.has(String(++fresh)));
        return fresh;
      });
      change(matrix, Parts.input([rows, cols, shown.r], values, cols));
    }

    /**
     * @param {EventTarget} control
     * @param {bigint} r
     */
    function turn(control, r) {
      if (BigInt.asIntN(64, r) !== r) fault.textContent = Page.say("badR");
      else change(control, Parts.input([shown.rows, shown.cols, r], shown.values, shown.cols));
    }

    /** @type {(from: number, to: number) => void} */
    const place = (from, to) => void (tokens[from].style.cssText = `--row: ${Math.floor(to / shown.cols)}; --col: ${to % shown.cols}`);

    /** Moves the tokens a rotation at a time, so that they follow their rings round the corners. */
    function glide() {
      behind -= Math.sign(behind);
      for (const { cells, shift } of shown.rings) {
        cells.forEach((to, i) => place(cells.at((i + shift - behind) % cells.length) ?? to, to));
      }
      clearTimeout(gliding);
      if (behind) gliding = setTimeout(glide, 120 / Math.abs(behind));
    }

    function build() {
      const { rows, cols, values, rings } = shown;
      const cells = values.map(() => Page.make("div", {}));
      const outlines = rings.map((_, depth) => Page.make("div", { class: "outline", style: `--depth: ${depth}` }));
      tokens = values.map((value) => Page.make("div", { class: "token" }, value));
      tokens.forEach((_, i) => place(i, i));
      rings.forEach((ring, depth) => {
        for (const i of ring.cells) cells[i].dataset.ring = String(depth);
        cells[ring.cells[0]].classList.add("corner");
        tokens[ring.cells[0]].classList.add("first");
      });
      Parts.grid(matrix, rows, cols, [...cells, ...outlines, ...tokens]);
      Page.find("#rings", HTMLElement).style.setProperty("--digits", String(Math.max(2, ...values.map((value) => value.length))));
      showRows(rows);
      showCols(cols);
    }

    /** Gives the slider a lap of the outer ring each way, around R if that is far from 0. */
    function showTurns() {
      const r = BigInt(shown.r);
      if (acting !== slider) {
        const lap = Math.max(12, shown.rings[0]?.cells.length ?? 0);
        sliderMiddle = Math.abs(Number(r)) > lap ? r : 0n;
        Object.assign(slider, { min: -lap, max: lap, value: r - sliderMiddle });
      }
      slider.ariaValueText = shown.r;
      if (acting !== typed) typed.value = shown.r;
      fault.textContent = "";
    }

    slider.addEventListener("input", () => turn(slider, sliderMiddle + BigInt(slider.value)));
    typed.addEventListener("input", () => {
      const text = typed.value.normalize("NFKC").trim().replace("−", "-");
      if (/^[+-]?\d+$/.test(text)) turn(typed, BigInt(text));
      else fault.textContent = /^[+-]?$/.test(text) ? "" : Page.say("badR");
    });
    typed.addEventListener("blur", showTurns);
    typed.addEventListener("keydown", (event) => {
      const step = { ArrowUp: 1n, ArrowDown: -1n }[event.key];
      if (!step) return;
      event.preventDefault();
      turn(document, BigInt(shown.r) + step);
    });

    return (/** @type {RingsFigure} */ figure) => {
      const { rows, cols, r, values, rings } = figure;
      const sameMatrix = cols === shown.cols && values.join() === shown.values.join();
      behind = sameMatrix ? behind + Number(BigInt(r) - BigInt(shown.r)) : 0;
      if (Math.abs(behind) > 100 || stillness.matches) behind = 0;
      shown = figure;
      if (!sameMatrix && acting !== matrix) uncut = figure;
      if (!sameMatrix) build();
      glide();
      showTurns();
      const turned = [...values];
      for (const { cells, shift } of rings) cells.forEach((to, i) => (turned[to] = values[cells[(i + shift) % cells.length]]));
      matrix.ariaLabel = Page.say("matrixAfter", r, `${rows}×${cols}, ${Parts.rows(turned, cols).join(" / ")}`);
      Page.find("#strip-help", HTMLElement).textContent = Page.say(rings.length ? "stripHelp" : "noRing");
      Page.find("#strips", HTMLElement).replaceChildren(
        ...rings.flatMap(({ cells, shift }, depth) => [
          Page.make("p", {}, Page.say("ringSum", depth, r, cells.length, shift)),
          Page.make("div", { class: "strip", "data-ring": depth },
            ...cells.map((cell, i) => Page.make("span", { class: i === shift ? "corner" : "" }, values[cell]))),
        ]),
      );
    };
  },
};
