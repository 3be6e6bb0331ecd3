// What the playground's views are built from. A grid is a list of values, row after row.
/* global Page */

/* exported Parts */
const Parts = {
  /**
   * Cuts a grid's values into one string a row.
   * @param {(string|number)[]} values
   * @param {number} cols
   */
  rows: (values, cols, gap = " ") =>
    Array.from({ length: values.length / cols }, (_, row) => values.slice(row * cols, (row + 1) * cols).join(gap)),

  /**
   * Returns a header and a grid as a judge gives them.
   * @param {(string|number|bigint)[]} header
   * @param {(string|number)[]} values
   * @param {number} cols
   */
  input: (header, values, cols) => [header.join(" "), ...Parts.rows(values, cols), ""].join("\n"),

  /**
   * Returns a grid that holds value(row, col) in each cell.
   * @template T
   * @param {number} rows
   * @param {number} cols
   * @param {(row: number, col: number) => T} value
   */
  fill: (rows, cols, value) => Array.from({ length: rows * cols }, (_, i) => value(Math.floor(i / cols), i % cols)),

  /**
   * Returns a link's setting, and throws unless it is a whole number within the limits.
   * @param {Record<string, string>} settings
   * @param {string} name
   */
  whole(settings, name, least = -Infinity, most = Infinity) {
    const text = settings[name];
    if (!/^-?\d+$/.test(text)) throw new Error(Page.say("settingNotWhole", name, text));
    if (Number(text) < least || Number(text) > most) throw new Error(Page.say("settingOutside", name, text, least, most));
    return text;
  },

  /**
   * Fills box with the cells of a grid, and with its row and column indexes.
   * @param {HTMLElement} box
   * @param {number} rows
   * @param {number} cols
   * @param {HTMLElement[]} cells
   */
  grid(box, rows, cols, cells) {
    /** @type {(kind: string, length: number) => HTMLElement} */
    const indexes = (kind, length) =>
      Page.make("div", { class: kind, "aria-hidden": "true" }, ...Array.from({ length }, (_, i) => Page.make("span", {}, String(i))));
    box.style.cssText = `--rows: ${rows}; --cols: ${cols}`;
    box.replaceChildren(indexes("across", cols), indexes("down", rows), Page.make("div", { class: "cells" }, ...cells));
  },

  /**
   * Calls change when the slider with this id moves, and returns a function that shows a value on it.
   * @param {string} id
   * @param {(value: number) => void} change
   * @returns {(value: number) => void}
   */
  slider(id, change) {
    const input = Page.find(`#${id}`, HTMLInputElement);
    input.addEventListener("input", () => change(input.valueAsNumber));
    return (value) => {
      input.value = Page.find(`#${id}-value`, HTMLElement).textContent = String(value);
    };
  },
};
