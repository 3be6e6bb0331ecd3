// The playground's links: the part of the address after "#".
/* global Page, Playground */

/**
 * A problem whose input a short link can describe, as in #n=5&m=4.
 * @typedef {object} Described
 * @property {string} name
 * @property {string} at what the link calls it
 * @property {Record<string, string>} defaults
 * @property {(settings: Record<string, string>) => string[]} lines throws a phrase about a setting at fault
 */

/* exported Link */
const Link = {
  /** Longer addresses do not survive chat programs and mail. */
  longest: 8000,

  /** @type {Described[]} */
  described: [
    {
      name: "rotate",
      at: "rings",
      defaults: { n: "4", m: "6", r: "0" },
      /** @returns {string[]} */
      lines(settings) {
        const [rows, cols] = ["n", "m"].map((name) => Number(Link.number(settings, name, 1, 1000)));
        const matrix = Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => row * cols + col + 1).join(" "));
        return [`${rows} ${cols} ${Link.number(settings, "r")}`, ...matrix];
      },
    },
    {
      name: "flags",
      at: "clouds",
      defaults: { k: "2", board: "000000-010010-011000-000001-001100-000100" },
      /** @returns {string[]} */
      lines(settings) {
        const rows = settings.board.split("-");
        return [`${rows[0].length} ${Link.number(settings, "k")}`, ...rows.map((row) => [...row].join(" "))];
      },
    },
  ],

  /**
   * Returns a link's setting, and throws unless it is a whole number within the limits.
   * @param {Record<string, string>} settings
   * @param {string} name
   * @returns {string}
   */
  number(settings, name, least = -Infinity, most = Infinity) {
    const text = settings[name];
    if (!/^-?\d+$/.test(text)) throw new Error(Page.say("settingNotWhole", name, text));
    if (Number(text) < least || Number(text) > most) throw new Error(Page.say("settingOutside", name, text, least, most));
    return text;
  },

  /**
   * Returns the link to what is shown, or null if that is too large for one.
   * @param {string} [program] packed
   */
  current(program) {
    const { input, problem } = Playground;
    if (input.length > Link.longest) return null;
    // The problem comes last, so that a link that was cut short is known by its lack.
    const link = `#${new URLSearchParams({ ...(program && { program }), input, problem })}`;
    return link.length > Link.longest ? null : link;
  },

  /** @param {string | null} link */
  whole: (link) => location.href.split(/[?#]/)[0] + link,

  /** Returns what whoever copies a link should know, or "". */
  caveat: () => (location.protocol === "file:" || ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname) ? Page.say("linkIsLocal") : ""),

  /** Returns the address of an input that has no link. */
  standIn: () => `#${new URLSearchParams({ large: "1", problem: Playground.problem })}`,

  /**
   * Takes a link's inputs, problem and program, and returns what is wrong with it, or "". It runs no program.
   * @param {string} link
   */
  async follow(link) {
    const given = new URLSearchParams(link.slice(1));
    if (!link.includes("=")) return Link.showAt(link.slice(1));
    if (!["input", "problem", "program"].some((name) => given.has(name))) return Link.followSettings(given);
    const problem = Playground.problems.find(({ name }) => name === given.get("problem"));
    if (!problem) return Page.say("linkCut");
    Playground.desk.problem = problem.name;
    const [input, program] = [given.get("input"), given.get("program")];
    if (input !== null) Playground.put(input.replace(/\r\n?/g, "\n"), "", problem.name);
    try {
      if (program) Playground.offered = await (await Page.unpack(program)).slice(0, 1 << 20).text();
    } catch {
      return Page.say("linkCut");
    }
    return given.has("large") ? Page.say("linkWasLarge") : "";
  },

  /**
   * Follows a short link, which may hold settings for several problems.
   * @param {URLSearchParams} given
   */
  followSettings(given) {
    const unknown = new Set(given.keys());
    const faults = [];
    const changed = [];
    for (const { name, defaults, lines } of Link.described) {
      const keys = Object.keys(defaults).filter((key) => unknown.delete(key));
      if (!keys.length) continue;
      try {
        const input = lines({ ...defaults, ...Object.fromEntries(keys.map((key) => [key, given.get(key) ?? ""])) }).join("\n");
        Playground.put(input + "\n", "", name);
        if (input !== lines(defaults).join("\n")) changed.push(name);
        else if (keys.length === given.size) Playground.desk.problem = name;
        const { fault } = Playground.solve(name, input);
        if (fault) throw new Error(fault);
      } catch (error) {
        const title = Playground.problems.find((problem) => problem.name === name)?.title ?? name;
        faults.push(Page.say("linkFault", title, error instanceof Error ? error.message : String(error)));
      }
    }
    Playground.desk.problem = changed[0] ?? Playground.problem;
    Link.showAt(given.get("at") ?? "");
    unknown.delete("at");
    if (unknown.size) faults.push(Page.say("linkUnknown", [...unknown].join(", ")));
    return faults.join("\n");
  },

  /**
   * Chooses the problem that a short link calls so, if there is one.
   * @param {string} word
   */
  showAt(word) {
    Playground.desk.problem = Link.described.find(({ at }) => at === word)?.name ?? Playground.problem;
    return "";
  },
};
