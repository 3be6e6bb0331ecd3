// What the tests do in a page, as a reader would.
/* exported Reader */
var Reader = { // eslint-disable-line no-var -- a test may load this twice
  /** @type {string[]} the HTML that the last run displayed, before its scripts changed it */
  displayed: [],

  /** @param {string} selector of a cell's box, or of the playground's section */
  desk: (selector) => /** @type {HTMLElement} */ (document.querySelector(`${selector} .live-desk`)),

  /**
   * Pastes over all of an editor's text.
   * @param {string} selector
   * @param {string} text
   */
  paste(selector, text) {
    const content = Reader.desk(selector).querySelector(".cm-content");
    const mac = navigator.platform.startsWith("Mac");
    content?.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: !mac, metaKey: mac, cancelable: true }));
    content?.dispatchEvent(Object.assign(new Event("paste", { cancelable: true }), { clipboardData: { getData: () => text } }));
  },

  /** @param {string} selector */
  source(selector) {
    Reader.desk(selector).scrollIntoView();
    return [...Reader.desk(selector).querySelectorAll(".cm-line")].map((line) => line.textContent).join("\n");
  },

  /**
   * @param {string} selector
   * @param {string} name
   */
  press: (selector, name) => /** @type {HTMLElement} */ (Reader.desk(selector).querySelector(`.live-${name}`)).click(),

  /**
   * Presses a button, waits for the run to end, and describes what it shows.
   * @param {string} selector
   * @param {string} name
   */
  async run(selector, name) {
    const parse = Range.prototype.createContextualFragment;
    Reader.displayed = [];
    Range.prototype.createContextualFragment = function (/** @type {string} */ html) {
      Reader.displayed.push(html);
      return parse.call(this, html);
    };
    Reader.press(selector, name);
    while (Reader.desk(selector).dataset.state !== "done") await new Promise((resolve) => setTimeout(resolve, 20));
    Range.prototype.createContextualFragment = parse;
    /** @param {string} part */
    const all = (part) => [...document.querySelectorAll(`${selector} ${part}`)];
    /** @param {string} part */
    const text = (part) => all(part).map((element) => (element instanceof HTMLElement && element.checkVisibility() ? element.innerText : element.textContent)).join("");
    return JSON.stringify({
      html: Reader.displayed,
      stdout: all(".live-outputs pre.stdout").map((pre) => pre.textContent).join(""),
      failure: text(".live-failure") + text(".live-outputs pre.stderr"),
      text: text(".live-outputs"),
      accepted: all(".live-outputs .gl-accepted").length > 0 && all(".live-outputs .gl-verdict:not(.gl-accepted)").length === 0,
      stored: all("> .output").some((output) => output.checkVisibility()),
    });
  },
};
