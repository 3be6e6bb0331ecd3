// The playground's judge: checks a whole Go program against the problem that is
// shown, or runs it, or steps through it, on the input that is shown.
/* global Page, Playground */
import { say } from "./data.js";
import { Desk } from "./desk.js";

const seconds = 20;

/**
 * @param {NonNullable<PageData["playground"]>} playground
 * @param {import("./store.js").Store} store
 */
export function startPlayground({ example, harder }, store) {
  const heading = Page.make("h2", { id: "program" });
  const wider = Page.make("input", { type: "checkbox" });
  const widerText = Page.make("span", {});
  const widerLabel = Page.make("label", { class: "live-harder" }, wider, widerText);

  /**
   * Runs the judge; see internal/book/live/wasm/judge.
   * @param {string[]} args
   * @param {Pick<Job, "guest" | "files">} given
   * @param {AbortSignal} signal
   */
  const judge = async (args, given, signal) => {
    const { wasm } = await desk.build({ judge: true }, signal);
    if (wasm) await desk.execute({ wasm, args: [document.documentElement.lang, ...args], ...given }, signal, seconds);
  };

  /** @type {Desk} */
  const desk = new Desk({
    store,
    key: "+playground/program",
    original: { source: example, base: "" },
    label: say("programCode"),
    editorOf: () => desk.editor,
    tasks: {
      async check(signal) {
        const whole = desk.editor.source;
        const args = ["check", Playground.problem, ...(wider.checked && !widerLabel.hidden ? ["harder"] : [])];
        const { wasm } = await desk.build({ whole }, signal);
        if (wasm) await judge(args, { guest: wasm, files: { "cell-1.go": whole } }, signal);
      },
      async run(signal) {
        const stdin = Playground.input;
        const { wasm } = await desk.build({ whole: desk.editor.source }, signal);
        if (!wasm) return;
        await desk.execute({ wasm, stdin }, signal, seconds);
        if (!desk.outputs.element.hasChildNodes()) desk.outputs.note(say("noOutput"));
      },
      async step(signal) {
        const stdin = Playground.input;
        const { wasm } = await desk.build({ whole: desk.editor.source, trace: true }, signal);
        if (!wasm) return;
        const { kept } = await desk.execute({ wasm, stdin, env: ["GRIDLAB_TAPE=/tape"], keep: "tape" }, signal, seconds);
        if (kept) await judge(["trace"], { files: { tape: kept } }, signal);
        else desk.outputs.note(say("notTraced"));
      },
    },
  });

  const follow = () => {
    const problem = Playground.problems.find(({ name }) => name === Playground.problem);
    section.hidden = !problem;
    heading.textContent = say("program", problem?.title ?? "");
    widerLabel.hidden = !harder[Playground.problem];
    widerText.textContent = say("harder", harder[Playground.problem]);
  };
  const help = Page.make("p", { class: "live-help" }, say("programHelp"));
  const section = Page.make("section", { class: "live-program", "aria-labelledby": heading.id }, heading, help, widerLabel, desk.element, desk.outputs.element);
  Page.find("main", HTMLElement).append(section);
  document.addEventListener("playground-change", follow);
  follow();
}
