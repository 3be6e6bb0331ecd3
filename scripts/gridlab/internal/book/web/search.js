// The search. It matches parts of words, because Korean joins particles to its nouns.
/* global Page */

Page.whenReady(() => {
  const dialog = Page.find("dialog#search", HTMLDialogElement);
  const input = Page.find("dialog #search-input", HTMLInputElement);
  const status = Page.find("dialog #search-status", HTMLElement);
  const results = Page.find("dialog #search-results", HTMLElement);
  const root = document.body.dataset.root ?? "";
  const particle = /(?<=[가-힣]{2})(에서|으로|이란|[은는이가을를의에와과도로란])$/;

  /**
   * Returns a pattern for one typed word. Korean writers differ on where spaces
   * go, so one may stand between any two syllables. Unless loose, an English word
   * must start a word ("ring" is not in "string"), and a short one must be all of it.
   * @param {string} word
   * @param {boolean} loose
   */
  function pattern(word, loose) {
    const source = word
      .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
      .replace(/(?<=[가-힣])(?=[가-힣])/g, " ?")
      .replace(/['’]/g, "['’]");
    if (loose || !/^[a-z]/i.test(word)) return source;
    return `(?<![a-z])${source}${/^[a-z]{1,3}$/i.test(word) ? "(?![a-z])" : ""}`;
  }

  /**
   * Returns the passages that hold every word, best first.
   * @param {Passage[]} passages
   * @param {string[]} patterns
   */
  function rank(passages, patterns) {
    const each = patterns.map((source) => new RegExp(source, "gi"));
    const phrase = new RegExp(patterns.join("[ -]?"), "gi");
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
   * @param {string[]} patterns
   */
  function entry(passage, patterns) {
    const { text } = passage;
    const title = passage.heading ? `${passage.chapter} › ${passage.heading}` : passage.chapter;
    const phrase = new RegExp(`(${patterns.join("[ -]?")})`, "i");
    const any = phrase.test(`${title}\n${text}`) ? phrase : new RegExp(`(${patterns.join("|")})`, "i");
    /** @param {string} text */
    const marked = (text) => text.split(any).map((part, i) => (i % 2 ? Page.make("mark", {}, part) : part));
    const hit = text.search(any);
    const start = hit < 50 ? 0 : text.lastIndexOf(" ", hit - 35) + 1;
    const end = text.indexOf(" ", Math.max(start + (passage.lang === "ko" ? 85 : 140), hit + 20));
    const excerpt = (start > 0 ? "… " : "") + (end < 0 ? text.slice(start) : `${text.slice(start, end)} …`);
    const href = `${root}${passage.page}#${encodeURIComponent(passage.id)}`;
    return Page.make("li", { lang: passage.lang }, Page.make("a", { href }, Page.make("b", {}, ...marked(title)), ...marked(excerpt)));
  }

  function search() {
    const passages = window.gridlabPassages;
    const typed = input.value.normalize("NFC").split(/\s+/).filter(Boolean);
    results.replaceChildren();
    if (!passages) return;
    status.textContent = Page.say(typed.length ? "searchNone" : "searchHint");
    if (!typed.length) return;
    // A lone consonant at the end is a syllable that is still being typed.
    const stems = typed.map((word) => word.replace(/(?<=.)[ㄱ-ㅎ]$/, "").replace(particle, ""));
    for (const [here, loose] of [[true, false], [true, true], [false, false]]) {
      const edition = passages.filter((passage) => (passage.lang === document.documentElement.lang) === here);
      const [exact, stemmed] = [typed, stems].map((words) => words.map((word) => pattern(word, loose)));
      const found = [...new Set([...rank(edition, exact), ...rank(edition, stemmed)])];
      if (found.length) {
        status.textContent = Page.say(here ? "searchCount" : "searchOther", found.length);
        results.append(...found.map((passage) => entry(passage, stemmed)));
        return;
      }
    }
  }

  function open() {
    if (!window.gridlabPassages) {
      const script = Page.make("script", { src: `${root}search.js` });
      script.addEventListener("load", search);
      script.addEventListener("error", () => (status.textContent = Page.say("searchBroken")));
      document.head.append(script);
    }
    dialog.showModal();
    input.select();
  }

  Page.find(".bar #search-open", HTMLElement).addEventListener("click", open);
  input.addEventListener("input", search);
  document.addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.matches("input, textarea");
    if (event.key === "/" && !typing && !dialog.open && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      open();
    }
  });
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || (target instanceof Element && target.closest("a, #search-close"))) dialog.close();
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
