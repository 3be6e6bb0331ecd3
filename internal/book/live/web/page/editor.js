// One CodeMirror editor of Go, or of a whole program in Go or Python.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, insertTab, isolateHistory } from "@codemirror/commands";
import { goLanguage } from "@codemirror/lang-go";
import { python } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentService, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Compartment, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, MatchDecorator, placeholder, ViewPlugin } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { languageOf } from "./work.js";

const colours = HighlightStyle.define([
  { tag: tags.comment, color: "var(--muted)" },
  { tag: [tags.keyword, tags.modifier], color: "var(--violet)" },
  { tag: tags.typeName, color: "var(--accent)" },
  { tag: [tags.string, tags.character], color: "var(--green)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--warm)" },
]);

/**
 * Returns an extension that decorates each match.
 * @param {ConstructorParameters<typeof MatchDecorator>[0]} rule
 */
function decorating(rule) {
  const matcher = new MatchDecorator(rule);
  return ViewPlugin.define(
    (view) => ({
      marks: matcher.createDeco(view),
      /** @param {import("@codemirror/view").ViewUpdate} update */
      update(update) {
        if (update.docChanged || update.viewportChanged) this.marks = matcher.createDeco(update.view);
      },
    }),
    { decorations: (plugin) => plugin.marks },
  );
}

const specialCommands = decorating({ regexp: /^[%!].+/g, decoration: Decoration.mark({ class: "live-special" }) });

// A long line wraps under itself, as it does in the book's plain code.
const hangingLines = decorating({
  regexp: /^\t+/g,
  decorate: (add, from, _, [tabs]) => add(from, from, Decoration.line({ attributes: { style: `--tabs:${tabs.length}` } })),
});

// Go's grammar knows nothing of %%, so a line takes its depth from the line above.
const indentation = indentService.of((context, position) => {
  let above = context.lineAt(position, -1);
  const line = context.lineAt(position, 1);
  while ((above.from === line.from || !above.text.trim()) && above.from > 0) above = context.lineAt(above.from - 1, -1);
  if (above.from === line.from) return 0;
  const opens = /([{([]|^\s*(case\b.*|default):)\s*(\/\/.*)?$/.test(above.text);
  const closes = /^\s*([})\]]|case\b|default:)/.test(context.textAfterPos(position, 1));
  return Math.max(0, context.lineIndent(above.from, -1) + context.unit * (Number(opens) - Number(closes)));
});

/** @type {import("@codemirror/state").StateEffectType<number[]>} */
const setFaults = StateEffect.define();
const faultyLines = StateField.define({
  create: () => Decoration.none,
  update(marks, change) {
    const starts = change.effects.find((effect) => effect.is(setFaults))?.value;
    if (!starts) return change.docChanged ? Decoration.none : marks;
    return Decoration.set(starts.map((/** @type {number} */ at) => Decoration.line({ class: "live-faulty" }).range(at)), true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

const grammars = {
  go: [goLanguage, specialCommands, indentUnit.of("\t"), indentation, EditorView.lineWrapping],
  // A wrapped line would seem to have another indentation, so a long one scrolls.
  python: [python().language, indentUnit.of("    ")],
};

/**
 * Reports whether a change took away most of a text at once.
 * @param {import("@codemirror/view").ViewUpdate} update
 */
function isAnew({ changes, startState, transactions }) {
  let removed = 0;
  changes.iterChangedRanges((from, to) => (removed += to - from));
  return removed > 20 && removed > startState.doc.length / 2 && !transactions.some((change) => change.isUserEvent("undo"));
}

const notTyped = Annotation.define();

export class Editor {
  // Tab indents once the reader works in the editor. Until then, and after Escape, it moves on.
  engaged = false;
  grammar = new Compartment();
  found = new Compartment();

  /**
   * @param {string} source
   * @param {{label: string, describedBy: string, whole?: boolean, run: () => void, typed: (anew: boolean) => void}} options
   */
  constructor(source, { label, describedBy, whole, run, typed }) {
    /** @param {string} text */
    const grammarOf = (text) => (whole && text.trim() && languageOf(text) === "Python" ? grammars.python : grammars.go);
    /** @param {EditorView} view */
    const isTabbed = ({ state }) => state.selection.main.empty && state.facet(indentUnit) === "\t";
    const keys = [
      ...["Shift-Enter", "Mod-Enter"].map((key) => ({ key, run: () => (run(), true) })),
      {
        key: "Tab",
        run: (/** @type {EditorView} */ view) => this.engaged && (isTabbed(view) ? insertTab : indentMore)(view),
        shift: (/** @type {EditorView} */ view) => this.engaged && indentLess(view),
      },
    ];
    this.view = new EditorView({
      doc: source,
      extensions: [
        keymap.of([...keys, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
        [this.grammar.of(grammarOf(source)), this.found.of([]), syntaxHighlighting(colours), hangingLines, faultyLines],
        [indentOnInput(), closeBrackets(), bracketMatching()],
        [history(), lineNumbers(), whole ? placeholder(label) : []],
        EditorView.contentAttributes.of({ "aria-label": label, "aria-describedby": describedBy, tabindex: "0" }),
        EditorView.updateListener.of((update) => {
          if (!update.docChanged) return;
          const grammar = grammarOf(this.source);
          if (grammar !== this.grammar.get(update.state)) this.view.dispatch({ effects: this.grammar.reconfigure(grammar) });
          if (update.transactions.some((change) => change.docChanged && !change.annotation(notTyped))) typed(isAnew(update));
        }),
      ],
    });
    const content = this.view.contentDOM;
    content.addEventListener("pointerdown", () => (this.engaged = true));
    content.addEventListener("blur", () => (this.engaged = false));
    content.addEventListener("keydown", ({ key }) => {
      if (!["Tab", "Shift", "Control", "Alt", "Meta"].includes(key)) this.engaged = key !== "Escape";
    });
  }

  /** @returns {string} */
  get source() {
    return this.view.state.doc.toString();
  }

  /** Replaces the text. The reader can undo that. */
  set source(text) {
    if (text === this.source) return;
    const changes = { from: 0, to: this.view.state.doc.length, insert: text };
    this.view.dispatch({ changes, annotations: [notTyped.of(true), isolateHistory.of("full")] });
  }

  /** @param {number} number counts from 1, and may lie past the end */
  line(number) {
    return this.view.state.doc.line(Math.max(1, Math.min(number, this.view.state.doc.lines)));
  }

  /** @param {number[]} numbers the lines to mark, until the next edit */
  markFaults(numbers) {
    this.view.dispatch({ effects: setFaults.of([...new Set(numbers.map((number) => this.line(number).from))]) });
  }

  /** @param {RegExp | null} regexp what the search has found */
  markFound(regexp) {
    const decoration = Decoration.mark({ tagName: "mark", class: "found" });
    this.view.dispatch({ effects: this.found.reconfigure(regexp ? decorating({ regexp, decoration }) : []) });
  }

  /** Opens the folds that the editor lies in. */
  unfold() {
    for (let fold = this.view.dom.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
  }

  /** @param {number} number */
  goTo(number) {
    this.unfold();
    const { from, text } = this.line(number);
    const anchor = from + text.length - text.trimStart().length;
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.view.focus();
  }
}
