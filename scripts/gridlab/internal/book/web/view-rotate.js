// The rotating matrix.
/* global Page, Playground, gridlab */
/* exported ringsToy */

/** Sets up the controls, and returns the function that draws the state. */
function ringsToy() {
  const { state } = Playground;
  const matrix = Page.find("#matrix", HTMLElement);
  const slider = Page.find("#turns", HTMLInputElement);
  const typed = Page.find("#turns-typed", HTMLInputElement);
  const fault = Page.find("#turns-error", HTMLElement);
  const stillness = matchMedia("(prefers-reduced-motion)");
  const showRows = Playground.slider("rows", (n) => draw(n, state.m));
  const showCols = Playground.slider("cols", (m) => draw(state.n, m));
  /** @type {HTMLElement[]} The token of value v is tokens[v - 1]. */
  let tokens = [];
  let shown = 0; // the R that the tokens show, on their way to state.r
  let gliding = 0;

  /** Moves the tokens a rotation at a time, so that they follow their rings round the corners. */
  function glide() {
    const gap = state.r - shown;
    shown = Math.abs(gap) > 100 || stillness.matches ? state.r : shown + Math.sign(gap);
    gridlab.rotate(state.n, state.m, shown).values.forEach((value, i) => {
      tokens[value - 1].style.cssText = `--row: ${Math.floor(i / state.m)}; --col: ${i % state.m}`;
    });
    clearTimeout(gliding);
    if (shown !== state.r) gliding = setTimeout(glide, 120 / Math.abs(gap));
  }

  function turn() {
    const { values, rings } = gridlab.rotate(state.n, state.m, state.r);
    matrix.ariaLabel = Page.say("matrixAfter", state.r, Playground.rows(values, state.m, " ").join(" / "));
    Page.find("#strip-help", HTMLElement).textContent = Page.say(rings.length ? "stripHelp" : "noRing");
    Page.find("#strips", HTMLElement).replaceChildren(
      ...rings.flatMap(({ strip, shift }, depth) => [
        Page.make("p", {}, Page.say("ringSum", depth, state.r, strip.length, shift)),
        Page.make("div", { class: "strip", "data-ring": depth },
          ...strip.map((value, i) => Page.make("span", { class: i === shift ? "corner" : "" }, String(value)))),
      ]),
    );
    fault.textContent = "";
    glide();
  }

  /** Gives the slider a lap of the outer ring each way, around R if that is far from 0. */
  function fitSlider() {
    const lap = Math.max(12, gridlab.rotate(state.n, state.m, 0).rings[0]?.strip.length ?? 0);
    const middle = Math.abs(state.r) > lap ? state.r : 0;
    Object.assign(slider, { min: middle - lap, max: middle + lap, value: state.r });
  }

  function draw(n = state.n, m = state.m) {
    Object.assign(state, { n, m });
    const { values, rings } = gridlab.rotate(n, m, 0);
    const cells = values.map((value) => Page.make("div", { "data-ring": rings.findIndex(({ strip }) => strip.includes(value)) }));
    const outlines = rings.map((_, depth) => Page.make("div", { class: "outline", style: `--depth: ${depth}` }));
    tokens = values.map((value) => Page.make("div", { class: "token" }, String(value)));
    for (const { strip } of rings) {
      cells[strip[0] - 1].classList.add("corner");
      tokens[strip[0] - 1].classList.add("first");
    }
    Playground.grid(matrix, n, m, [...cells, ...outlines, ...tokens]);
    showRows(n);
    showCols(m);
    typed.value = String(state.r);
    shown = state.r;
    fitSlider();
    turn();
  }

  slider.addEventListener("input", () => {
    state.r = slider.valueAsNumber;
    typed.value = String(state.r);
    turn();
    Playground.save();
  });
  typed.addEventListener("input", () => {
    const r = Playground.whole(String(typed.valueAsNumber));
    if (r === null) {
      fault.textContent = typed.value ? Page.say("badR") : "";
      return;
    }
    state.r = r;
    fitSlider();
    turn();
    Playground.save();
  });
  return draw;
}
