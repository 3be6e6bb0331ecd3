// Plays the tape of the player that holds this script.
/* global glAdd, glArrow, glCellSize, glControls, glFigure, glReveal, glUnpack */
(async () => {
  const player = document.currentScript?.parentElement;
  const keys = player?.querySelector(".gl-keys");
  if (!player || !keys || player.classList.contains("gl-live")) return;
  /** @type {GlTrace} */
  const trace = await glUnpack(player);
  const { words } = trace;
  const windows = trace.windows ?? [];
  const last = trace.lines.length - 1;

  const live = document.createElement("div");
  live.className = "gl-playing";
  const status = glAdd(live, "div", "gl-status");
  const panes = glAdd(live, "div", "gl-panes");
  const code = glAdd(panes, "div", "gl-code");
  const listing = Object.assign(glAdd(code, "div", "gl-listing"), { role: "group", ariaLabel: words.source, tabIndex: 0 });
  const variables = glAdd(code, "div", "gl-variables");
  const grids = glAdd(panes, "div", "gl-grids");
  const key = glAdd(live, "div", "gl-key");
  const printed = glAdd(live, "div", "gl-printed");
  glAdd(printed, "span", "gl-name", words.printed);
  const output = glAdd(printed, "pre");
  const outputBytes = new TextEncoder().encode(trace.output);
  glAdd(key, "span", "gl-key-read", words.isRead);
  glAdd(key, "span", "gl-key-write", words.isWritten);
  // Where the code indexes a grid by a usual pair of names, their cell is the cursor.
  const cursor = [["row", "col"], ["r", "c"], ["y", "x"], ["x", "y"], ["i", "j"]].find(([row, col]) => trace.source?.some((text) => text.includes(`[${row}][${col}]`)));
  if (cursor) glAdd(key, "span", "gl-key-cursor", `[${cursor[0]}][${cursor[1]}]`);
  glAdd(key, "span", "", words.hint);
  const layer = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  layer.append(...[0, 1].map(() => document.createElementNS(layer.namespaceURI, "path")));

  // The panes share the width by what they will ever hold, so that neither moves.
  const source = trace.source ?? [];
  const indented = source.some((text) => /^\s*(for|def|if|while) .*:/.test(text)) && !source.some((text) => /[{;]$/.test(text));
  const remark = indented ? /#.*/ : /\/\/.*/;
  const longest = source.reduce((most, text) => Math.max(most, text.replace(remark, "").trimEnd().replaceAll("\t", "  ").length), 0);
  const widest = windows.reduce((most, view) => Math.max(most, Math.min(view.cols + 1, view.strip ? 7 : 99) * glCellSize(view)[0]), 0);
  code.style.setProperty("--wanted", `${Math.min(Math.max(longest * 7.6 + 60, 220), 720)}px`);
  grids.style.setProperty("--wanted", `${widest}px`);
  grids.hidden = !windows.length;
  listing.hidden = !source.length;

  const keywords = indented
    ? "and|break|class|continue|def|elif|else|except|finally|for|from|global|if|import|in|lambda|nonlocal|not|or|return|try|while|with"
    : "break|case|catch|class|const|continue|default|defer|do|else|for|func|go|goto|if|new|range|return|static|struct|switch|try|type|var|while";
  const tokens = new RegExp(String.raw`(${remark.source}|"(?:\\.|[^"])*"|'(?:\\.|[^'])*')|\b(${keywords})\b`);
  const lines = source.map((text, index) => {
    const line = glAdd(listing, "div", trace.marked?.includes(index) ? "gl-line gl-marked" : "gl-line");
    if (trace.numbers?.[index]) line.dataset.number = String(trace.numbers[index]);
    line.style.setProperty("--indent", `${(/^\s*/.exec(text)?.[0] ?? "").replaceAll("\t", "  ").length}ch`);
    const parts = glAdd(line, "span");
    text.trimStart().split(tokens).forEach((part, i) => part && glAdd(parts, "span", ["", "gl-remark", "gl-keyword"][i % 3], part));
    line.addEventListener("click", () => getSelection()?.isCollapsed && seek((step) => trace.lines[step] === index, words.notRun));
    return line;
  });

  // The cells are moved from step to step, forwards or back, by the changes alone.
  const faint = new Set(trace.faint);
  /** @type {Map<number, string[]>} */
  const history = new Map();
  /** @type {Map<number, number>} */
  const timesRead = new Map();
  /** @type {Map<number, number>} */
  const timesWritten = new Map();
  let applied = -1;
  /**
   * @param {number} step
   * @param {1 | -1} way
   */
  const apply = (step, way) => {
    for (const cell of trace.reads[step] ?? []) timesRead.set(cell, (timesRead.get(cell) ?? 0) + way);
    trace.writes[step]?.forEach((cell, i) => {
      const texts = history.get(cell) ?? [];
      history.set(cell, texts);
      if (!trace.setup?.includes(step)) timesWritten.set(cell, (timesWritten.get(cell) ?? 0) + way);
      if (way > 0) texts.push(trace.written[step]?.[i] ?? "");
      else texts.pop();
    });
  };

  /** @type {Map<number, GlFigure>} */
  let figures = new Map();
  /** @param {number} step */
  const drawGrids = (step) => {
    while (applied < step) apply(++applied, 1);
    while (applied > step) apply(applied--, -1);
    const shown = trace.shown[step] ?? [];
    if (String([...figures.keys()]) !== String(shown)) {
      const focused = grids.contains(document.activeElement) && /** @type {HTMLElement} */ (document.activeElement);
      figures = new Map(shown.map((index) => [index, figures.get(index) ?? glFigure(windows[index], words)]));
      grids.replaceChildren(...[...figures.values()].map((figure) => figure.element), layer);
      if (focused) (focused.isConnected ? focused : listing).focus({ preventScroll: true });
    }
    const [reads, writes] = [new Set(trace.reads[step]), new Set(trace.writes[step])];
    for (const figure of figures.values()) {
      for (const [element, cell] of figure.cells) {
        const written = history.get(cell)?.at(-1);
        const text = written ?? trace.cells[cell];
        const cloud = text === { clouds: "1", flags: "-1" }[figure.look];
        const classes = {
          cell: true, cloud, read: reads.has(cell), write: writes.has(cell), "was-read": timesRead.get(cell), written: timesWritten.get(cell),
          faint: figure.look ? text === "0" : written === undefined && faint.has(cell),
          suspect: step >= trace.opens && trace.framed?.includes(cell),
          ["heat" + text]: figure.look === "flags" && /^[1-8]$/.test(text),
        };
        element.className = Object.entries(classes).flatMap(([name, on]) => (on ? "gl-" + name : [])).join(" ");
        element.textContent = cloud ? words.cloud : text;
      }
      figure.bad?.classList.toggle("gl-bad", step === last);
    }
    const values = trace.values[step] ?? [];
    const [row, col] = (cursor ?? []).map((name) => Number(values[values.findIndex((text, i) => i % 3 === 0 && text === name) + 1]));
    const first = windows[shown[0]];
    if (first && !first.strip) figures.get(shown[0])?.at(row - first.top, col - first.left)?.classList.add("gl-cursor");
    const touched = grids.querySelector(".gl-bad") ?? grids.querySelector(".gl-write") ?? grids.querySelector(".gl-read");
    if (touched) glReveal(touched, grids);
    const arrow = trace.arrows[step] ?? [];
    glArrow(layer, ...[0, 3].map((i) => figures.get(shown[arrow[i]])?.at(arrow[i + 1], arrow[i + 2])));
  };

  /** @param {number} step */
  const drawCode = (step) => {
    const line = lines[trace.lines[step]];
    listing.querySelector(".gl-running")?.classList.remove("gl-running");
    line?.classList.add("gl-running");
    if (line && (line.offsetTop < listing.scrollTop + 16 || line.offsetTop + line.offsetHeight > listing.scrollTop + listing.clientHeight - 16)) {
      listing.scrollTop = line.offsetTop - listing.clientHeight / 3;
    }
    variables.replaceChildren();
    if (trace.calls[step]) glAdd(variables, "span", "gl-calls", trace.calls[step]);
    const values = trace.values[step] ?? [];
    for (let i = 0; i < values.length; i += 3) glAdd(glAdd(variables, "span", values[i + 2] ? "gl-changed" : "", values[i] + " = "), "b", "", values[i + 1]);
  };

  /** @param {number} step */
  const draw = (step) => {
    live.classList.toggle("gl-failed", trace.failed && step === last);
    live.classList.toggle("gl-ended", step === last);
    status.replaceChildren();
    glAdd(status, "b", "gl-count", `${step}/${last}`);
    status.append(" " + trace.captions[step]);
    if (trace.notes[step]) glAdd(status, "b", "", " " + trace.notes[step]);
    skip.textContent = trace.inLoop[step] ? words.loop : words.call;
    output.textContent = new TextDecoder().decode(step === last ? outputBytes : outputBytes.subarray(0, trace.printed[step]));
    printed.hidden = !output.textContent;
    output.scrollTop = output.scrollHeight;
    drawCode(step);
    drawGrids(step);
    // A part may grow, but does not shrink again, so the page below it stays still.
    for (const part of [status, variables, panes]) part.style.minHeight = getComputedStyle(part).height;
    return status.textContent ?? "";
  };

  const controls = glControls(player, last, 600, draw);
  /**
   * Goes to the next such step, starting again from the first if need be.
   * @param {(step: number) => unknown} such
   * @param {string} otherwise what to say if there is none
   */
  const seek = (such, otherwise) => {
    for (let ahead = 1; ahead <= last + 1; ahead++) {
      const step = (controls.now() + ahead) % (last + 1);
      if (such(step)) return controls.go(step);
    }
    status.textContent = otherwise;
  };
  /** @param {(step: number) => unknown} such */
  const advance = (such) => seek((step) => step === last || (step > controls.now() && such(step)), "");
  const skip = controls.button("skip", "", () => advance((step) => trace.levels[step] < trace.levels[controls.now()]));
  skip.hidden = !trace.levels.some((level) => level > 0);
  controls.button("next-write", words.write, () => advance((step) => trace.writes[step])).hidden = skip.hidden || !trace.writes.some(Boolean);
  const culprit = trace.opens || (trace.failed ? last : 0);
  const reason = trace.framed ? words.wrong : trace.failed && culprit === last ? words.failure : words.suspect;
  if (culprit) controls.button("culprit", reason, () => controls.go(culprit));
  grids.addEventListener("click", (event) => {
    for (const figure of figures.values()) {
      const cell = figure.cells.get(/** @type {HTMLElement} */ (event.target));
      if (cell !== undefined) return seek((step) => trace.writes[step]?.includes(cell), words.never);
    }
  });
  player.addEventListener("gl-reveal", (event) => {
    const frame = /** @type {Element} */ (event.target).closest(".gl-frame");
    if (!(frame instanceof HTMLElement)) return;
    controls.go(Number(frame.dataset.step));
    status.scrollIntoView({ block: "center" }); // the key frame that was found is out of sight
  });
  status.ariaLive = "polite";
  live.prepend(controls.bar);
  keys.before(live);
  controls.go(trace.opens);

  // At each new width, the steps that hold the most are tried first, to keep room for them.
  /** @param {(step: number) => number} size */
  const largest = (size) => trace.lines.reduce((best, _, step) => (size(step) > size(best) ? step : best), 0);
  const fullest = [
    largest((step) => (trace.shown[step] ?? []).reduce((sum, i) => sum + (windows[i].cols + 4) * ((windows[i].rows?.length ?? 0) + 1), 0)),
    largest((step) => String(trace.values[step]).length + trace.calls[step].length),
    largest((step) => trace.captions[step].length + trace.notes[step].length),
    last,
  ];
  let width = 0;
  new ResizeObserver(() => {
    if (width === (width = player.clientWidth)) return;
    requestAnimationFrame(() => {
      for (const part of [status, variables, panes]) part.style.minHeight = "";
      fullest.forEach(draw);
      listing.scrollTop = 0;
      draw(controls.now());
    });
  }).observe(player);
})();
