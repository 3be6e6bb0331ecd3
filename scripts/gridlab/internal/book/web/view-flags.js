// The board of clouds, its heatmap and its histogram.
/* global Page, Playground, gridlab */
/* exported cloudsToy */

/** Sets up the controls, and returns the function that draws the state. */
function cloudsToy() {
  const CLOUD = -1;
  const { state } = Playground;
  const board = Page.find("#board", HTMLElement);
  const heatmap = Page.find("#heatmap", HTMLElement);
  /** @type {HTMLElement[]} */
  let buttons = [];

  const bars = [1, 2, 3, 4, 5, 6, 7, 8].map((k) => {
    const radio = Page.make("input", { type: "radio", name: "k", value: k });
    const count = Page.make("span", {});
    const column = Page.make("span", { class: "column" });
    radio.addEventListener("change", () => change({ k }));
    Page.find("#histogram", HTMLElement).append(
      Page.make("label", {}, radio, count, column, Page.make("span", { class: "key", "data-value": k }, String(k))));
    return { k, radio, count, column };
  });

  /** @param {"cloud"|"flag"} name */
  function shape(name) {
    const namespace = "http://www.w3.org/2000/svg";
    const svg = document.createElementNS(namespace, "svg");
    svg.appendChild(document.createElementNS(namespace, "use")).setAttribute("href", `#${name}-shape`);
    return svg;
  }

  /** @param {number} value */
  function describe(value) {
    if (value === CLOUD) return Page.say("cloud");
    return value ? Page.say("flag", value) : Page.say("noFlag");
  }

  function paint() {
    const { size, k } = state;
    const { values, histogram, count } = gridlab.flags(size, state.board, k);
    const heat = values.map((value, i) => {
      const button = buttons[i];
      const cell = Page.make("div", { "data-value": value, class: value === k ? "chosen" : "" });
      button.dataset.value = String(value);
      button.className = cell.className;
      button.ariaPressed = String(value === CLOUD);
      button.ariaLabel = Page.say("cellName", Math.floor(i / size), i % size, describe(value));
      button.replaceChildren();
      if (value === CLOUD) {
        button.append(shape("cloud"));
        cell.append(shape("cloud"));
      } else if (value) {
        button.append(shape("flag"), Page.make("span", {}, String(value)));
        cell.append(String(value));
      }
      return cell;
    });
    Playground.grid(heatmap, size, size, heat);
    heatmap.ariaLabel = `${Page.say("heatmap")}: ${Playground.rows(values.map(describe), size, ", ").join(" / ")}`;
    for (const bar of bars) {
      bar.radio.checked = bar.k === k;
      bar.radio.ariaLabel = Page.say("barName", bar.k, histogram[bar.k]);
      bar.count.textContent = String(histogram[bar.k]);
      bar.column.style.cssText = `--share: ${histogram[bar.k] / Math.max(1, ...histogram)}`;
    }
    Page.find("#count-name", HTMLElement).textContent = Page.say("count", k);
    Page.find("#count", HTMLElement).textContent = String(count);
  }

  /** @param {Partial<typeof state>} changes */
  function change(changes) {
    Object.assign(state, changes);
    paint();
    Playground.save();
  }

  /**
   * Returns a board with a cloud wherever cloudy says.
   * @param {number} size
   * @param {(row: number, col: number) => boolean} cloudy
   */
  function fill(size, cloudy) {
    return Array.from({ length: size * size }, (_, i) => Number(cloudy(Math.floor(i / size), i % size))).join("");
  }

  /**
   * The board is one stop for Tab; arrow keys move inside it.
   * @param {number} i
   */
  function cellButton(i) {
    const { size } = state;
    const button = Page.make("button", { type: "button", tabindex: i ? -1 : 0 });
    button.addEventListener("click", () => change({ board: [...state.board].with(i, state.board[i] === "1" ? "0" : "1").join("") }));
    button.addEventListener("focus", () => buttons.forEach((other) => (other.tabIndex = other === button ? 0 : -1)));
    button.addEventListener("keydown", (event) => {
      const col = i % size;
      const step = {
        ArrowUp: -size, ArrowDown: size, ArrowLeft: col > 0 ? -1 : 0, ArrowRight: col < size - 1 ? 1 : 0, Home: -col, End: size - 1 - col,
      }[event.key];
      if (step === undefined || event.altKey) return;
      event.preventDefault();
      buttons[i + step]?.focus();
    });
    return button;
  }

  function draw() {
    buttons = [...state.board].map((_, i) => cellButton(i));
    Playground.grid(board, state.size, state.size, buttons);
    showSize(state.size);
    paint();
  }

  // Clouds that fall off a shrinking board come back when it grows, until one is clicked.
  let full = { size: 0, board: "" };
  let cropped = "";
  const showSize = Playground.slider("size", (size) => {
    if (state.board !== cropped) full = { ...state };
    cropped = fill(size, (row, col) => col < full.size && full.board[row * full.size + col] === "1");
    Object.assign(state, { size, board: cropped });
    draw();
  });
  Page.find("#random", HTMLElement).addEventListener("click", () => change({ board: fill(state.size, () => Math.random() < 0.3) }));
  Page.find("#clear", HTMLElement).addEventListener("click", () => change({ board: fill(state.size, () => false) }));
  return draw;
}
