// The playground's shell. Each problem has one input, the judge's text. The box,
// the answer, the figure and the link are made from it, and every control only
// writes a new one. The problems are those that playground/views.go lists.
/* global Page, Tabs, Keeper, Go, gridlab */

/* exported Playground */
const Playground = {
  /** @type {Record<string, View>} Each view-NAME.js adds its own. */
  views: {},
  /** @type {Problem[]} */
  problems: [],
  /** @type {Desk} */
  desk: { problem: "", inputs: {}, pasts: {} },
  /** What made the last change. A run of changes by one control is undone as one. */
  lastControl: "",

  /** @returns {string} the name of the problem that is shown */
  get problem() {
    return Playground.desk.problem;
  },

  /** @returns {string} the input that is shown */
  get input() {
    return Playground.desk.inputs[Playground.problem];
  },

  /**
   * Shows an input, and keeps the one that it replaces for Undo.
   * @param {string} input
   * @param {string} control
   */
  change(input, control) {
    Playground.put(input, control, Playground.problem);
    Playground.choose(Playground.problem);
  },

  /**
   * Gives a problem an input, without showing it.
   * @param {string} input
   * @param {string} control
   * @param {string} problem
   */
  put(input, control, problem) {
    const { inputs, pasts } = Playground.desk;
    if (input === inputs[problem]) return;
    const run = `${problem} ${control}`;
    if (!control || run !== Playground.lastControl) pasts[problem] = [...pasts[problem].slice(-49), inputs[problem]];
    Playground.lastControl = run;
    inputs[problem] = input;
  },

  /**
   * Shows a problem. All that depends on the input listens for "playground-change".
   * @param {string} problem
   */
  choose(problem) {
    Playground.desk.problem = problem;
    document.dispatchEvent(new Event("playground-change"));
  },

  undo() {
    const { inputs, pasts, problem } = Playground.desk;
    inputs[problem] = pasts[problem].pop() ?? inputs[problem];
    Playground.lastControl = "";
    Playground.choose(problem);
  },

  /** @returns {number} */
  get largestSide() {
    return Number(Page.find("#toys", HTMLElement).dataset.largestSide);
  },

  /**
   * @param {string} problem
   * @param {string} input
   * @returns {Solved}
   */
  solve(problem, input) {
    return gridlab.solve(problem, input, Playground.largestSide, document.documentElement.lang);
  },
};

Page.whenReady(async () => {
  const status = Page.find("#engine-status", HTMLElement);
  const box = Page.find("#judge-input", HTMLTextAreaElement);
  const output = Page.find("#judge-output", HTMLTextAreaElement);
  const undo = Page.find("#undo", HTMLButtonElement);
  const move = Page.find("#move", HTMLButtonElement);
  try {
    const go = new Go();
    const wasm = await Page.unpack(Page.find("#engine", HTMLElement).textContent);
    const { instance } = await WebAssembly.instantiate(await wasm.arrayBuffer(), go.importObject);
    void go.run(instance); // it sets "gridlab" at once, and never ends
  } catch (error) {
    status.textContent = Page.say("loadFailed", String(error));
    return;
  }

  const problems = (Playground.problems = gridlab.problems(document.documentElement.lang));
  const tabs = problems.map(({ name, samples }) => {
    const view = Playground.views[name];
    Playground.desk.inputs[name] = view.inputOf(view.settings);
    Playground.desk.pasts[name] = [];
    const buttons = samples.map((sample, i) => {
      const button = Page.make("button", { type: "button", class: "button" }, Page.say("sample", i + 1));
      button.addEventListener("click", () => Playground.change(sample, "sample"));
      return button;
    });
    return { buttons, draw: view.start(), element: Page.find(`.view[data-problem="${name}"]`, HTMLElement) };
  });
  const panel = Page.find("#judge", HTMLElement);
  const showTab = Tabs.make(Page.find("#problems", HTMLElement),
    problems.map(({ name, title }) => ({ id: `problem-${name}`, title, panel })), (i) => Playground.choose(problems[i].name));

  let shownTab = -1;
  document.addEventListener("playground-change", () => {
    const { problem, input } = Playground;
    const at = problems.findIndex(({ name }) => name === problem);
    if (at !== shownTab) {
      showTab((shownTab = at));
      // Its height stays as the input changes, or on a phone the sliders below it would move.
      output.rows = Playground.solve(problem, problems[at].samples[0]).answer?.trim().includes("\n") ? 6 : 1;
      Page.find("#judge-format", HTMLElement).textContent = problems[at].format;
      Page.find("#samples", HTMLElement).replaceChildren(...tabs[at].buttons);
    }
    const { fault = "", answer = "", rows = 0, cols = 0, figure } = input.trim() ? Playground.solve(problem, input) : {};
    if (box.value !== input) box.value = input;
    box.ariaInvalid = String(Boolean(fault));
    output.value = answer;
    undo.ariaDisabled = String(!Playground.desk.pasts[problem].length);
    Page.find("#judge-error", HTMLElement).textContent = fault;

    const fitting = fault && problems.find(({ name }) => name !== problem && !Playground.solve(name, input).fault);
    move.hidden = !fitting;
    if (fitting) Object.assign(move, { value: fitting.name, textContent: Page.say("moveTo", fitting.title) });

    const why = answer ? Page.say("tooLargeToDraw", rows, cols, Playground.largestSide) : Page.say("nothingToDraw");
    Page.find("#no-figure", HTMLElement).textContent = figure ? "" : why;
    tabs.forEach(({ element }, i) => (element.hidden = i !== at || !figure));
    if (figure) tabs[at].draw(figure);
  });

  // Typing is one run, but what a paste replaces can be had back.
  box.addEventListener("input", (event) => {
    const pasted = event instanceof InputEvent && event.inputType === "insertFromPaste";
    Playground.change(box.value, pasted ? "" : "box");
  });
  undo.addEventListener("click", Playground.undo);
  move.addEventListener("click", () => {
    const [input, to] = [Playground.input, move.value];
    Playground.undo();
    Playground.put(input, "", to);
    Playground.choose(to);
    box.focus();
  });

  Playground.desk.problem = problems[0].name;
  await Keeper.start();
  status.hidden = true;
  Page.find("#toys", HTMLElement).hidden = false;
});
