// The playground's shell. Each problem has one input, the judge's text. The box,
// the answer, the figure and the link are made from it, and every control only
// writes a new one. Package playground solves and draws, and lists the problems.
/* global Page, Tabs, Keeper, Dials, Go, gridlab */

/* exported Playground */
const Playground = {
  /** @type {WebAssembly.Module | undefined} The engine, which the judge's Worker runs too. */
  module: undefined,
  /** The script that starts it. */
  loader: "",
  /** @type {string | undefined} A program from a link, until the editor has taken it. */
  offered: undefined,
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

  /** @returns {Problem | undefined} the problem that is shown, once there is one */
  get shown() {
    return Playground.problems.find(({ name }) => name === Playground.problem);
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

  /**
   * Solves an input. Of a problem that is a folder, only the samples' answers are at hand.
   * @param {string} name of a problem
   * @param {string} input
   * @returns {Solved}
   */
  solve(name, input, draw = false) {
    const problem = Playground.problems.find((other) => other.name === name);
    if (problem?.own) return { answer: problem.samples.find((sample) => sample.Input.trim() === input.trim())?.Output };
    return input.trim() ? JSON.parse(gridlab.solve(document.documentElement.lang, name, input, draw)) : {};
  },
};

if (new URLSearchParams(location.search).has("embedded")) {
  document.documentElement.classList.add("embedded");
  Page.whenReady(() => {
    Page.find("#statement", HTMLDetailsElement).open = false;
    const main = Page.find("main", HTMLElement);
    new ResizeObserver(() => parent.postMessage({ height: main.offsetHeight + 24 }, "*")).observe(main);
  });
}

Page.whenReady(async () => {
  const status = Page.find("#engine-status", HTMLElement);
  const box = Page.find("#judge-input", HTMLTextAreaElement);
  const output = Page.find("#judge-output", HTMLTextAreaElement);
  const undo = Page.find("#undo", HTMLButtonElement);
  const move = Page.find("#move", HTMLButtonElement);
  try {
    const go = new Go();
    const wasm = await Page.unpack(window.gridlabEngine ?? "");
    delete window.gridlabEngine;
    Playground.loader = Page.find("#go-loader", HTMLElement).textContent;
    Playground.module = await WebAssembly.compile(await wasm.arrayBuffer());
    void go.run(await WebAssembly.instantiate(Playground.module, go.importObject)); // it sets "gridlab" at once, and never ends
  } catch (error) {
    status.textContent = Page.say("loadFailed", String(error));
    return;
  }

  const lists = [gridlab.problems(document.documentElement.lang), Page.find("#own-problems", HTMLElement).textContent];
  /** @type {Problem[]} */
  const problems = (Playground.problems = lists.flatMap((list) => JSON.parse(list) ?? []).map((one) => ({ samples: [], ...one })));
  for (const { name, samples } of problems) {
    Playground.desk.inputs[name] = samples[0]?.Input ?? "";
    Playground.desk.pasts[name] = [];
  }
  const panel = Page.find("#judge", HTMLElement);
  const showTab = Tabs.make(Page.find("#problems", HTMLElement),
    problems.map(({ name, title }) => ({ id: `problem-${name}`, title, panel })), (i) => Playground.choose(problems[i].name));
  // The chapters and the messages know a problem by the name that the command has for it.
  Page.find("#problems", HTMLElement).querySelectorAll("button").forEach((tab, i) => tab.append(" ", Page.make("small", {}, problems[i].name)));

  /** @param {Problem} problem */
  function showProblem(problem) {
    const { statement, format, samples, own } = problem;
    showTab(problems.indexOf(problem));
    // Its height stays as the input changes, or on a phone the sliders below it would move.
    output.rows = samples[0]?.Output.trim().includes("\n") ? 6 : 1;
    output.placeholder = own ? Page.say("answerByRun") : "";
    Page.find("#statement > div", HTMLElement).innerHTML = statement;
    Page.find("#judge-format", HTMLElement).textContent = format;
    Page.find("#samples", HTMLElement).replaceChildren(...samples.map((sample, i) => {
      const button = Page.make("button", { type: "button", class: "button" }, Page.say("sample", i + 1));
      button.addEventListener("click", () => Playground.change(sample.Input, "sample"));
      return button;
    }));
  }

  /** @type {Problem | undefined} */
  let shown;
  document.addEventListener("playground-change", () => {
    const { problem, input } = Playground;
    if (Playground.shown && Playground.shown !== shown) showProblem((shown = Playground.shown));
    const solved = Playground.solve(problem, input, !document.documentElement.matches(".embedded"));
    const { fault = "", answer = "", figure = "" } = solved;
    if (box.value !== input) box.value = input;
    box.ariaInvalid = String(Boolean(fault));
    output.value = answer;
    undo.ariaDisabled = String(!Playground.desk.pasts[problem].length);
    Page.find("#judge-error", HTMLElement).textContent = fault;

    const fitting = fault && problems.find(({ name }) => name !== problem && Playground.solve(name, input).answer);
    move.hidden = !fitting;
    if (fitting) Object.assign(move, { value: fitting.name, textContent: Page.say("moveTo", fitting.title) });

    Page.find(".views", HTMLElement).hidden = Boolean(shown?.own);
    Page.find("#figure", HTMLElement).innerHTML = figure;
    Page.find("#no-figure", HTMLElement).textContent = figure ? "" : Page.say(answer ? "tooLargeToDraw" : "nothingToDraw");
    Dials.show(solved);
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
