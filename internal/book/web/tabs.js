// Tabs, and the tabs that a run of <details class="code-tab"> folds becomes.
/* global Page */

/* exported Tabs */
const Tabs = {
  /**
   * Fills list with tabs, calls choose when the reader picks one, and returns the function that marks one as picked.
   * @param {HTMLElement} list
   * @param {{id: string, title: string, panel: HTMLElement}[]} tabs
   * @param {(index: number) => void} choose
   * @returns {(index: number) => void}
   */
  make(list, tabs, choose) {
    const buttons = tabs.map(({ id, title, panel }, i) => {
      const button = Page.make("button", { type: "button", role: "tab", id, "aria-controls": panel.id }, title);
      button.addEventListener("click", () => choose(i));
      button.addEventListener("keydown", (event) => {
        const to = { ArrowLeft: i - 1, ArrowRight: i + 1, Home: 0, End: -1 }[event.key];
        if (to === undefined || event.altKey || event.metaKey) return;
        event.preventDefault();
        const next = buttons.at(to % buttons.length);
        next?.focus();
        next?.click();
      });
      return button;
    });
    list.setAttribute("role", "tablist");
    list.append(...buttons);
    return (index) => {
      buttons.forEach((button, i) => Object.assign(button, { ariaSelected: String(i === index), tabIndex: i === index ? 0 : -1 }));
      tabs[index].panel.setAttribute("aria-labelledby", tabs[index].id);
    };
  },
};

Page.whenReady(() => {
  /** @type {Element[][]} */
  const runs = [];
  for (const fold of document.querySelectorAll("details.code-tab:has(> summary)")) {
    const run = runs.at(-1);
    if (run && run.at(-1) === fold.previousElementSibling) run.push(fold);
    else runs.push([fold]);
  }

  const groups = runs.filter((run) => run.length > 1).map((run, number) => {
    const list = Page.make("div", { "aria-label": Page.say("codeLanguage") });
    const group = Page.make("div", { class: "code-tabs" }, list);
    run[0].before(group);
    const tabs = run.map((fold, i) => {
      const summary = fold.querySelector("summary");
      const title = summary?.textContent.trim() ?? "";
      const id = `code-tab-${number}-${i}`;
      summary?.remove();
      const panel = Page.make("div", { role: "tabpanel", id: `${id}-panel`, tabindex: 0, "aria-labelledby": id, "data-title": title }, ...fold.childNodes);
      panel.addEventListener("gl-reveal", () => show(title));
      fold.remove();
      group.append(panel);
      return { id, title, panel };
    });
    const mark = Tabs.make(list, tabs, (i) => {
      // The groups above change their height, and this one must stay under the pointer.
      const top = list.getBoundingClientRect().top;
      Page.remember("code", tabs[i].title);
      for (const showInGroup of groups) showInGroup(tabs[i].title);
      scrollBy(0, list.getBoundingClientRect().top - top);
    });
    /** @param {string|null} title */
    function show(title) {
      const index = tabs.findIndex((tab) => tab.title === title);
      if (index < 0) return;
      mark(index);
      tabs.forEach(({ panel }, i) => panel.classList.toggle("unchosen", i !== index));
    }
    show(tabs[0].title);
    show(Page.recall("code"));
    return show;
  });
});
