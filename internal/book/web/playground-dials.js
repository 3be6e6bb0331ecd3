// The controls that rewrite the playground's input: a slider for each number of its header, and a board's cells.
/* global Page, Playground, gridlab */

/* exported Dials */
const Dials = {
  /** The input before a slider was moved: what falls off a grid comes back when it grows again. */
  uncut: { control: "", input: "", result: "" },

  /**
   * @param {string} control a dial's name, or "" for the cell with that number
   * @param {number} value
   */
  adjust(control, value) {
    const { problem, input } = Playground;
    if (!control || control !== Dials.uncut.control || input !== Dials.uncut.result) Dials.uncut = { control, input, result: "" };
    Dials.uncut.result = gridlab.adjust(problem, Dials.uncut.input, control, value);
    Playground.change(Dials.uncut.result, `dial ${control}`);
  },

  /** @param {Solved} solved */
  show({ dials = [], board = [], fault }) {
    if (fault && Playground.input === Dials.uncut.result) return; // so that the control can be moved back
    const panel = Page.find("#dials", HTMLElement);
    const names = Playground.problem + dials.map(({ name }) => name);
    if (panel.dataset.names !== names) panel.replaceChildren(...dials.map(({ name }) => Dials.slider(name)));
    panel.dataset.names = names;
    dials.forEach(({ value, min, max }, i) => {
      const [, number, slider] = panel.children[i].children;
      number.textContent = slider.ariaValueText = value;
      Object.assign(slider, { min, max, value });
    });

    const cells = Page.find("#board div", HTMLElement);
    const [values, cols] = [board.flat(), board[0]?.length ?? 0];
    if (cells.dataset.size !== `${board.length} ${cols}`) cells.replaceChildren(...values.map((_, i) => Dials.cell(i, cols)));
    cells.dataset.size = `${board.length} ${cols}`;
    cells.style.setProperty("--cols", String(cols));
    values.forEach((value, i) => Object.assign(cells.children[i], { checked: value === 1 }));
    Page.find("#board", HTMLElement).hidden = !cols;
  },

  /** @param {string} name */
  slider(name) {
    const input = Page.make("input", { type: "range", id: `dial-${name}` });
    input.addEventListener("input", () => Dials.adjust(name, input.valueAsNumber));
    return Page.make("div", { class: "slider" }, Page.make("label", { for: input.id }, name), Page.make("b", {}), input);
  },

  /**
   * The board is one stop for Tab; arrow keys move inside it.
   * @param {number} i
   * @param {number} cols
   */
  cell(i, cols) {
    const label = Page.say("cellName", Math.floor(i / cols), i % cols);
    const box = Page.make("input", { type: "checkbox", tabindex: i ? -1 : 0, "aria-label": label });
    box.addEventListener("change", () => Dials.adjust("", i));
    box.addEventListener("keydown", (event) => {
      const step = { ArrowUp: -cols, ArrowDown: cols, ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!step || event.altKey) return;
      event.preventDefault();
      box.parentElement?.querySelectorAll("input")[i + step]?.focus();
    });
    return box;
  },
};
