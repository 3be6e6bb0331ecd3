// Starts Go, and keeps the playground's settings in the page's address.
// The scripts only draw: every answer comes from playground/main.go.
/* global Page, Go, ringsToy, cloudsToy, judgeToy */

/* exported Playground */
const Playground = {
  /** The board is size×size characters, 1 for a cloud. */
  state: { n: 4, m: 6, r: 0, k: 2, size: 6, board: "000000010010011000000001001100000100" },

  /** Reads the state from the address. What is missing or wrong there stays as it is. */
  load() {
    const { state } = Playground;
    const given = new URLSearchParams(location.hash.slice(1));
    const side = Number(Page.find("#size", HTMLInputElement).max);
    /** @type {(name: "n"|"m"|"r"|"k", least: number, most: number) => void} */
    const take = (name, least, most) => {
      const value = Playground.whole(given.get(name) ?? "");
      if (value !== null && least <= value && value <= most) state[name] = value;
    };
    take("n", 1, side);
    take("m", 1, side);
    take("r", -Infinity, Infinity);
    take("k", 1, 8);
    const rows = given.get("board")?.split("-") ?? [];
    if (rows.length && rows.length <= side && rows.every((row) => row.length === rows.length && /^[01]+$/.test(row))) {
      state.size = rows.length;
      state.board = rows.join("");
    }
  },

  /**
   * Returns the whole number in text, or null. JavaScript is exact to 15 digits.
   * @param {string} text
   */
  whole(text) {
    return /^-?\d{1,15}$/.test(text) ? Number(text) + 0 : null;
  },

  /** Returns the part of the address that holds the state. */
  hash() {
    const { n, m, r, k, size, board } = Playground.state;
    return `#n=${n}&m=${m}&r=${r}&k=${k}&board=${Playground.rows([...board], size, "").join("-")}`;
  },

  /**
   * Cuts a grid's values into one string a row.
   * @param {(string|number)[]} values
   * @param {number} cols
   * @param {string} gap
   */
  rows(values, cols, gap) {
    return Array.from({ length: values.length / cols }, (_, row) => values.slice(row * cols, (row + 1) * cols).join(gap));
  },

  saving: 0,

  /** Writes the state to the address, after a pause: browsers limit how often that may happen. */
  save() {
    Page.find("#other-language", HTMLAnchorElement).hash = Playground.hash();
    clearTimeout(Playground.saving);
    Playground.saving = setTimeout(() => history.replaceState(null, "", Playground.hash()), 300);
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
    input.addEventListener("input", () => {
      change(input.valueAsNumber);
      Playground.save();
    });
    return (value) => {
      input.value = Page.find(`#${id}-value`, HTMLElement).textContent = String(value);
    };
  },

  async startGo() {
    const packed = Uint8Array.from(atob(Page.find("#engine", HTMLElement).textContent), (char) => char.charCodeAt(0));
    const wasm = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    const go = new Go();
    const { instance } = await WebAssembly.instantiate(wasm, go.importObject);
    void go.run(instance); // it sets "gridlab" at once, and never ends
  },
};

Page.whenReady(async () => {
  const status = Page.find("#engine-status", HTMLElement);
  try {
    await Playground.startGo();
  } catch (error) {
    status.textContent = Page.say("loadFailed", String(error));
    return;
  }
  const toys = [ringsToy(), cloudsToy()];
  const show = () => {
    Playground.load();
    toys.forEach((draw) => draw());
    Page.find("#other-language", HTMLAnchorElement).hash = location.hash;
  };
  show();
  addEventListener("hashchange", show);
  judgeToy();
  for (const toy of ["rings", "clouds"]) {
    const address = () => `${location.href.split("#")[0]}${Playground.hash()}&at=${toy}`;
    Page.copyOnClick(Page.find(`#${toy} .share`, HTMLElement), address);
  }
  status.hidden = true;
  Page.find("#toys", HTMLElement).hidden = false;
  document.getElementById(new URLSearchParams(location.hash).get("at") ?? location.hash.slice(1))?.scrollIntoView();
});
