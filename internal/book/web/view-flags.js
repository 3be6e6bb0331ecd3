// The playground's view of "flags": the board of clouds, its heatmap and its histogram.
/* global Page, Playground, Parts */

/**
 * @typedef {object} CloudsFigure
 * @property {number} size
 * @property {number} k
 * @property {number[]} values each cell's flag, 0 for none or -1 for a cloud
 * @property {number[]} histogram the number of flags of each value
 */

Playground.views.flags = {
  settings: { k: "2", board: "000000-010010-011000-000001-001100-000100" },

  /** @param {Record<string, string>} settings */
  inputOf(settings) {
    const rows = settings.board.split("-");
    return [`${rows[0].length} ${Parts.whole(settings, "k")}`, ...rows.map((row) => [...row].join(" ")), ""].join("\n");
  },

  start() {
    const CLOUD = -1;
    const board = Page.find("#board", HTMLElement);
    const heatmap = Page.find("#heatmap", HTMLElement);
    /** @type {CloudsFigure} */
    let shown = { size: 0, k: 0, values: [], histogram: [] };
    /** The board before the size slider cut it: clouds that fall off come back when it grows. */
    let uncut = shown;
    let resizing = false;
    /** @type {HTMLElement[]} */
    let buttons = [];

    /** @type {(figure: CloudsFigure, row: number, col: number) => boolean} */
    const isCloud = ({ size, values }, row, col) => col < size && values[row * size + col] === CLOUD;

    /**
     * Makes the input a board with a cloud wherever cloudy says.
     * @param {string} control
     * @param {(row: number, col: number) => boolean} cloudy
     */
    function change(control, cloudy, size = shown.size, k = shown.k) {
      Playground.change(Parts.input([size, k], Parts.fill(size, size, cloudy).map(Number), size), control);
    }

    const bars = [1, 2, 3, 4, 5, 6, 7, 8].map((k) => {
      const radio = Page.make("input", { type: "radio", name: "k", value: k });
      const count = Page.make("span", {});
      const column = Page.make("span", { class: "column" });
      radio.addEventListener("change", () => change("k", (row, col) => isCloud(shown, row, col), shown.size, k));
      Page.find("#histogram", HTMLElement).append(
        Page.make("label", {}, radio, count, column, Page.make("span", { class: "key", "data-value": k }, String(k))));
      return { k, radio, count, column };
    });
    const showSize = Parts.slider("size", (size) => {
      resizing = true;
      change("size", (row, col) => isCloud(uncut, row, col), size);
      resizing = false;
    });
    Page.find("#random", HTMLElement).addEventListener("click", () => change("random", () => Math.random() < 0.3));
    Page.find("#clear", HTMLElement).addEventListener("click", () => change("", () => false));

    /**
     * The board is one stop for Tab; arrow keys move inside it.
     * @param {number} row
     * @param {number} col
     */
    function cellButton(row, col) {
      const { size } = shown;
      const button = Page.make("button", { type: "button", tabindex: row || col ? -1 : 0 });
      button.addEventListener("click", () => change("cell", (r, c) => isCloud(shown, r, c) !== (r === row && c === col)));
      button.addEventListener("focus", () => buttons.forEach((other) => (other.tabIndex = other === button ? 0 : -1)));
      button.addEventListener("keydown", (event) => {
        const step = {
          ArrowUp: -size, ArrowDown: size, ArrowLeft: col > 0 ? -1 : 0, ArrowRight: col < size - 1 ? 1 : 0, Home: -col, End: size - 1 - col,
        }[event.key];
        if (step === undefined || event.altKey) return;
        event.preventDefault();
        buttons[row * size + col + step]?.focus();
      });
      return button;
    }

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

    return (/** @type {CloudsFigure} */ figure) => {
      const { size, k, values, histogram } = (shown = figure);
      if (!resizing) uncut = figure;
      if (buttons.length !== values.length) {
        buttons = Parts.fill(size, size, cellButton);
        Parts.grid(board, size, size, buttons);
        Page.find("#clouds", HTMLElement).style.setProperty("--size", String(size));
        showSize(size);
      }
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
      Parts.grid(heatmap, size, size, heat);
      heatmap.ariaLabel = `${Page.say("heatmap")}: ${Parts.rows(values.map(describe), size, ", ").join(" / ")}`;
      for (const bar of bars) {
        bar.radio.checked = bar.k === k;
        bar.radio.ariaLabel = Page.say("barName", bar.k, histogram[bar.k]);
        bar.count.textContent = String(histogram[bar.k]);
        bar.column.style.cssText = `--share: ${histogram[bar.k] / Math.max(1, ...histogram)}`;
      }
      Page.find("#count-name", HTMLElement).textContent = Page.say("count", k);
      Page.find("#count", HTMLElement).textContent = String(histogram[k]);
    };
  },
};
