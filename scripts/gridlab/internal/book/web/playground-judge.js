// The box that answers a judge's input.
/* global Page, Playground, gridlab */
/* exported judgeToy */

function judgeToy() {
  const input = Page.find("#judge-input", HTMLTextAreaElement);
  const output = Page.find("#judge-output", HTMLTextAreaElement);
  const fault = Page.find("#judge-error", HTMLElement);
  const flags = Page.find("#problem-flags", HTMLInputElement);
  /** @returns {Problem} */
  const problem = () => (flags.checked ? "flags" : "rotate");
  let offered = ""; // what a button last put in the box; anything else is the reader's

  function solve() {
    const { ok, text } = input.value.trim() ? gridlab.solve(problem(), input.value, document.documentElement.lang) : { ok: true, text: "" };
    output.value = ok ? text : "";
    fault.textContent = ok ? "" : text;
    input.ariaInvalid = String(!ok);
  }

  /** @param {string} text */
  function offer(text) {
    input.value = offered = text;
    solve();
  }

  /**
   * @param {string} label
   * @param {() => string} text
   */
  function button(label, text) {
    const element = Page.make("button", { type: "button", class: "button" }, label);
    element.addEventListener("click", () => offer(text()));
    return element;
  }

  function fromAbove() {
    const { n, m, r, k, size, board } = Playground.state;
    return (flags.checked ? gridlab.flags(size, board, k) : gridlab.rotate(n, m, r)).input;
  }

  function choose() {
    const samples = gridlab.samples(problem());
    Page.find("#judge-format", HTMLElement).textContent = Page.say(`${problem()}Format`);
    Page.find("#samples", HTMLElement).replaceChildren(
      ...samples.map((sample, i) => button(Page.say("sample", i + 1), () => sample)),
      button(Page.say("fromAbove"), fromAbove),
    );
    if (input.value === offered) offer(samples[0]);
    else solve();
  }

  input.addEventListener("input", solve);
  Page.find(".problems", HTMLElement).addEventListener("change", choose);
  choose();
}
