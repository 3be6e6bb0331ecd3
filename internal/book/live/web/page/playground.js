// The playground's program: checks it against the problem that is shown, or runs
// it, or steps through it, on the input that is shown.
/* global Page, Playground, Link */
import { say } from "./data.js";
import { Desk } from "./desk.js";
import { Judge } from "./judge.js";
import { languageOf } from "./work.js";

/**
 * Returns the buttons for a failing input.
 * @param {string} input
 */
function offerInput(input) {
  const use = Page.make("button", { type: "button", class: "button live-use" }, say("useInput"));
  const copy = Page.make("button", { type: "button", class: "button" }, say("copyInput"));
  use.addEventListener("click", () => {
    Playground.change(input, "");
    Page.find("#judge-input", HTMLElement).focus();
  });
  Page.copyOnClick(copy, () => input);
  return Page.make("p", { class: "live-note" }, say("inputTaken"), " ", use, " ", copy);
}

/**
 * Returns a button that copies a link to the program and the input.
 * @param {Desk} desk
 */
function sharing(desk) {
  const button = Page.make("button", { type: "button", class: "button live-share" }, say("shareProgram"));
  const note = Page.make("span", { role: "status" });
  button.addEventListener("click", async () => {
    const link = Link.current(await Page.pack(desk.editor.source));
    const copied = link && (await Page.copy(Link.whole(link)));
    note.textContent = !link ? say("tooLongToLink") : `${Page.say(copied ? "copied" : "copyFailed")}. ${Link.caveat()}`;
  });
  return Page.make("p", { class: "live-note" }, button, " ", note);
}

/**
 * @param {NonNullable<PageData["playground"]>} data
 * @param {import("./store.js").Store} store
 */
export function startPlayground(data, store) {
  const heading = Page.make("h2", { id: "program" });
  const wider = Page.make("input", { type: "checkbox" });
  const widerText = Page.make("span", {});
  const widerLabel = Page.make("label", { class: "live-harder" }, wider, widerText);
  const judge = new Judge(data);

  /** @type {(task: PlaygroundOrder["task"]) => import("./desk.js").Task} */
  const ordering = (task) => async (signal) => {
    const { source } = desk.editor;
    const language = languageOf(source);
    if (!source.trim()) return desk.fresh().failure(say("noProgram"), []);
    if (language !== "Go" && language !== "Python") {
      const guide = data.command ? [Page.make("a", { href: data.command, target: "_top" }, say("getCommand"))] : [];
      return desk.fresh().failure(say("needsCommand", language), [], ...guide);
    }
    const { problem, input, shown } = Playground;
    const harder = wider.checked && !widerLabel.hidden;
    const order = { task, lang: document.documentElement.lang, problem, own: shown?.own, harder, language, source, input };
    let last = "";
    await judge.do(order, desk, signal, ({ html, lines = [], input: failing }) => {
      if (!html || html === last) return;
      last = html;
      const outputs = desk.fresh();
      outputs.clear();
      outputs.show({ kind: "html", text: html });
      for (const link of outputs.element.querySelectorAll("a")) link.target = "_blank"; // or the verdict would be gone
      desk.editor.markFaults(lines.slice(0, 1));
      if (!failing) return;
      outputs.element.append(offerInput(failing));
      if (Playground.input === input) Playground.change(failing, "");
    });
    if (task !== "check") desk.outputs.element.scrollIntoView({ block: "nearest" });
  };

  /** @type {Desk} */
  const desk = new Desk({
    store,
    key: "+playground/program",
    original: { source: "", base: "" },
    label: say("programCode"),
    whole: true,
    editorOf: () => desk.editor,
    tasks: { check: ordering("check"), run: ordering("run"), step: ordering("step") },
    apart: ["run", "step"],
  });
  const [verdict, trial] = desk.panes;

  const seen = { problem: "", input: "" };
  const follow = () => {
    const { shown, problem, input } = Playground;
    section.hidden = !shown;
    if (!shown) return;
    heading.textContent = say("program", shown.title);
    widerLabel.hidden = !shown.harder;
    widerText.textContent = say("harder", shown.harder ?? "");
    if (problem !== seen.problem || (input !== seen.input && desk.running && desk.outputs === trial)) desk.forget();
    else if (input !== seen.input) trial.element.replaceChildren();
    Object.assign(seen, { problem, input });
    if (Playground.offered !== undefined) {
      desk.replace(Playground.offered.replace(/\r\n?/g, "\n"));
      Playground.offered = undefined;
      requestAnimationFrame(() => section.scrollIntoView());
    }
    desk.refresh();
  };
  wider.addEventListener("change", () => (desk.forget(), desk.refresh()));
  const help = Page.make("p", { class: "live-help" }, say("programHelp"));
  const parts = [heading, help, widerLabel, desk.element, trial.element, verdict.element, sharing(desk)];
  const section = Page.make("section", { class: "live-program", "aria-labelledby": heading.id }, ...parts);
  const jump = Page.make("button", { type: "button", class: "button primary" }, say("toProgram"));
  jump.addEventListener("click", () => (section.scrollIntoView(), desk.editor.view.focus()));
  Page.find(".opening", HTMLElement).append(Page.make("p", { class: "actions" }, jump));
  Page.find("main", HTMLElement).append(section);
  document.addEventListener("playground-change", follow);
  follow();
}
