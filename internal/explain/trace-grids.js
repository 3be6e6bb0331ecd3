// Draws the grids of a trace.
/* global glAdd */
/* exported glCellSize, glFigure, glReveal, glArrow */

/**
 * Returns the width and the height of a window's cells, in pixels.
 * @param {GlWindow} view
 */
function glCellSize(view) {
  const side = view.strip ? 0 : Math.max(view.cols, view.rows?.length ?? 0);
  const height = view.strip ? 30 : side <= 7 ? 36 : side <= 12 ? 28 : 24;
  return [Math.max(height, Math.ceil(view.digits * (height > 30 ? 8.6 : 7.4)) + 11), height];
}

/**
 * Builds a window's empty cells. Room is kept beyond the border for a bad index.
 * @param {GlWindow} view
 * @param {Record<string, string>} words
 * @returns {GlFigure}
 */
function glFigure(view, words) {
  const rows = view.rows ?? [];
  const element = document.createElement("div");
  const [width, height] = glCellSize(view);
  element.className = view.strip ? "gl-figure gl-strip" : "gl-figure";
  glAdd(glAdd(element, "div", "gl-name", view.name), "span", "", view.part || (view.cols ? "" : words.empty));

  /**
   * @param {number} count
   * @param {number} [bad]
   */
  const indexes = (count, bad) => {
    const all = [...Array(count).keys()];
    return bad === undefined || (bad >= 0 && bad < count) ? all : bad < 0 ? [bad, ...all] : [...all, bad];
  };
  const down = indexes(rows.length, view.beyond?.[0]);
  const across = indexes(view.cols, view.beyond?.[1]);
  const table = glAdd(element, "div", "gl-cells");
  table.style.cssText = `--cols:${across.length};--width:${width}px;--height:${height}px;--text:${view.digits}ch;font-size:${height > 30 ? 15 : 13}px`;
  table.role = "grid";
  table.ariaLabel = view.name;
  /** @type {Map<string, HTMLElement>} */
  const places = new Map();
  /** @type {GlFigure} */
  const figure = { element, look: view.look, cells: new Map(), at: (row, col) => places.get(`${row} ${col}`) };
  /** @param {boolean} outside */
  const index = (outside) => (outside ? "gl-index gl-outside" : "gl-index");

  if (!view.strip && across.length) {
    const head = Object.assign(glAdd(table, "div", "gl-row"), { ariaHidden: "true" });
    glAdd(head, "span");
    for (const col of across) glAdd(head, "span", index(col < 0 || col >= view.cols), String(view.left + col));
  }
  for (const row of down) {
    const line = Object.assign(glAdd(table, "div", "gl-row"), { role: "row" });
    if (!view.strip) glAdd(line, "span", index(!rows[row]), String(view.top + row)).role = "rowheader";
    for (const col of across) {
      const exists = rows[row] && col >= 0 && col < rows[row][1];
      const slot = view.strip ? glAdd(line, "span", "gl-slot") : line;
      if (view.strip) glAdd(slot, "span", index(!exists), String(view.left + col)).ariaHidden = "true";
      const cell = Object.assign(glAdd(slot, "span"), { role: "gridcell" });
      places.set(`${row} ${col}`, cell);
      if (row === view.beyond?.[0] && col === view.beyond[1]) figure.bad = cell;
      if (!exists) continue;
      cell.tabIndex = figure.cells.size ? -1 : 0;
      cell.title = `${view.name}${view.strip ? "" : `[${view.top + row}]`}[${view.left + col}]`;
      figure.cells.set(cell, rows[row][0] + col);
      cell.addEventListener("keydown", (event) => {
        /** @type {Record<string, number[] | undefined>} */
        const moves = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
        const move = moves[event.key];
        if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || !(move || event.key === "Enter" || event.key === " ")) return;
        event.preventDefault();
        event.stopPropagation();
        const next = move && figure.at(row + move[0], col + move[1]);
        if (!move) cell.click();
        else if (next && figure.cells.has(next)) next.focus();
      });
    }
  }
  return figure;
}

/**
 * Scrolls a cell into sight within its grid and its pane, and leaves the page where it is.
 * @param {Element} cell
 * @param {Element} pane
 */
function glReveal(cell, pane) {
  const table = cell.closest(".gl-cells") ?? pane;
  const [box, across, down] = [cell, table, pane].map((element) => element.getBoundingClientRect());
  if (box.left < across.left || box.right > across.right) table.scrollLeft += box.left - across.left - across.width / 2;
  if (box.top < down.top || box.bottom > down.bottom) pane.scrollTop += box.top - down.top - down.height / 2;
}

/**
 * Draws an arrow from one cell to another over the layer, or none.
 * @param {SVGElement} layer
 * @param {Element} [from]
 * @param {Element} [to]
 */
function glArrow(layer, from, to) {
  const [shaft, head] = layer.children;
  const measurable = from && to && from !== to && to.getBoundingClientRect().width > 0; // not so in a closed fold
  layer.style.visibility = measurable ? "" : "hidden";
  if (!measurable) return;
  const origin = layer.getBoundingClientRect();
  const [[ax, ay], [bx, by]] = [from, to].map((cell) => {
    const box = cell.getBoundingClientRect();
    return [box.x + box.width / 2 - origin.x, box.y + box.height / 2 - origin.y];
  });
  const length = Math.hypot(bx - ax, by - ay) || 1;
  const [ux, uy] = [(bx - ax) / length, (by - ay) / length];
  // It keeps clear of the two values, and a long one arches over those on its way.
  const box = to.getBoundingClientRect();
  const clear = Math.min((box.width / 2 - 8) / Math.abs(ux), (box.height / 2 - 7) / Math.abs(uy));
  const long = length > 1.5 * box.width;
  const [sx, sy] = ux > 0 ? [uy, -ux] : [-uy, ux];
  const [shift, bend] = long ? [box.height / 4, Math.min(length / 6, 36)] : [0, 0];
  const [x1, y1] = [ax + ux * clear + sx * shift, ay + uy * clear + sy * shift];
  const [x2, y2] = [bx - ux * clear + sx * shift, by - uy * clear + sy * shift];
  const [cx, cy] = [(x1 + x2) / 2 + sx * bend, (y1 + y2) / 2 + sy * bend];
  const reach = Math.hypot(x2 - cx, y2 - cy) || 1;
  const [hx, hy] = [((x2 - cx) / reach) * 8, ((y2 - cy) / reach) * 8];
  shaft.setAttribute("d", `M${x1} ${y1}Q${cx} ${cy} ${x2 - hx} ${y2 - hy}`);
  head.setAttribute("d", `M${x2} ${y2}l${-hx - hy / 2} ${hx / 2 - hy}l${hy} ${-hx}z`);
}
