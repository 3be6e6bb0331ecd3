// The search's dialog.
/* global Page, Words */

Page.whenReady(() => {
  const dialog = Page.find("dialog#search", HTMLDialogElement);
  const input = Page.find("dialog #search-input", HTMLInputElement);
  const status = Page.find("dialog #search-status", HTMLElement);
  const results = Page.find("dialog #search-results", HTMLElement);
  const root = document.body.dataset.root ?? "";

  /**
   * Returns the passages that hold every word, best first.
   * @param {Passage[]} passages
   * @param {string[]} patterns
   */
  function rank(passages, patterns) {
    const each = patterns.map((source) => new RegExp(source, "gi"));
    const phrase = new RegExp(Words.phrase(patterns), "gi");
    /** @type {(text: string, word: RegExp) => number} */
    const hits = (text, word) => text.match(word)?.length ?? 0;
    return passages
      .map((passage) => {
        const title = passage.heading || passage.chapter;
        const counts = each.map((word) => 4 * hits(title, word) + Math.min(hits(passage.text, word), 3));
        const score = 20 * hits(title, phrase) + 4 * Math.min(hits(passage.text, phrase), 4) + Math.min(...counts);
        return { passage, score: counts.includes(0) ? 0 : score };
      })
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .map(({ passage }) => passage);
  }

  /**
   * @param {Passage} passage
   * @param {(text: string) => RegExp|undefined} marker
   */
  function entry(passage, marker) {
    const { text } = passage;
    const title = passage.heading ? `${passage.chapter} › ${passage.heading}` : passage.chapter;
    const any = marker(`${passage.heading || passage.chapter}\n${text}`) ?? /$^/;
    /** @param {string} text */
    const marked = (text) => text.split(any).map((part, i) => (i % 2 ? Page.make("mark", {}, part) : part));
    const hit = text.search(any);
    const start = hit < 50 ? 0 : text.lastIndexOf(" ", hit - 35) + 1;
    const end = text.indexOf(" ", Math.max(start + (passage.lang === "ko" ? 85 : 140), hit + 20));
    const excerpt = (start > 0 ? "… " : "") + (end < 0 ? text.slice(start) : `${text.slice(start, end)} …`);
    const href = `${root}${passage.page}?${new URLSearchParams({ find: input.value.trim() })}#${encodeURIComponent(passage.id)}`;
    return Page.make("li", { lang: passage.lang }, Page.make("a", { href }, Page.make("b", {}, ...marked(title)), ...marked(excerpt)));
  }

  function search() {
    const passages = window.gridlabPassages;
    const { exact, related, loose } = Words.read(input.value);
    results.replaceChildren();
    if (!passages) return;
    status.textContent = Page.say(exact.length ? "searchNone" : "searchHint");
    if (!exact.length) return;
    for (const { here, readings } of [{ here: true, readings: [exact, related] }, { here: true, readings: [loose] }, { here: false, readings: [exact, related] }]) {
      const edition = passages.filter((passage) => (passage.lang === document.documentElement.lang) === here);
      const found = [...new Set(readings.flatMap((patterns) => rank(edition, patterns)))];
      if (found.length) {
        status.textContent = Page.say(here ? "searchCount" : "searchOther", found.length);
        const marker = Words.marker(input.value);
        results.append(...found.map((passage) => entry(passage, marker)));
        return;
      }
    }
  }

  /** @type {Promise<unknown>|undefined} */
  let loading;

  async function open() {
    loading ??= new Promise((resolve) => {
      const script = Page.make("script", { src: `${root}search.js` });
      script.addEventListener("load", resolve);
      script.addEventListener("error", () => (status.textContent = Page.say("searchBroken")));
      document.head.append(script);
    });
    if (!dialog.open) dialog.showModal();
    input.select();
    await loading;
    search();
  }

  /** Back from a result, the search is as the reader left it. */
  async function resume() {
    const left = history.state?.search;
    if (!left) return;
    history.replaceState({ ...history.state, search: null }, "");
    input.value = left.query;
    await open();
    results.querySelectorAll("a")[left.result]?.focus();
  }

  /**
   * @param {HTMLAnchorElement} link
   * @param {MouseEvent} event
   */
  function follow(link, event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return; // to another tab
    dialog.close();
    const here = link.href === location.href;
    const left = { query: input.value, result: [...results.querySelectorAll("a")].indexOf(link) };
    if (!here) history.replaceState({ ...history.state, search: left }, "");
    // A link that differs only after "#" loads no page.
    if (link.pathname === location.pathname && link.search === location.search) {
      event.preventDefault();
      location.hash = link.hash;
      document.dispatchEvent(new Event("search-here"));
    }
  }

  input.value = new URLSearchParams(location.search).get("find") ?? "";
  addEventListener("pageshow", resume);
  addEventListener("popstate", resume);
  Page.find(".bar #search-open", HTMLElement).addEventListener("click", open);
  input.addEventListener("input", search);
  document.addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.closest("input, textarea, [contenteditable]");
    if (event.key === "/" && !typing && !dialog.open && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      open();
    }
  });
  dialog.addEventListener("click", (event) => {
    const target = event.target instanceof Element ? event.target : dialog;
    const link = target.closest("a");
    if (link) follow(link, event);
    else if (target === dialog || target.closest("#search-close")) dialog.close();
  });
  dialog.addEventListener("keydown", (event) => {
    if (event.isComposing) return; // the key belongs to the Korean input method
    const stops = [input, ...results.querySelectorAll("a")];
    const at = stops.findIndex((stop) => stop === document.activeElement);
    if (event.key === "ArrowDown") stops[at + 1]?.focus();
    else if (event.key === "ArrowUp") stops[at - 1]?.focus();
    else if (event.key === "Enter" && at === 0) stops[1]?.click();
    else if (event.key === "Escape") dialog.close();
    else return;
    event.preventDefault();
  });
});
