// The playground's links: the part of the address after "#".
/* global Page, Playground */

/* exported Link */
const Link = {
  /** Longer addresses do not survive chat programs and mail. */
  longest: 8000,

  /** Returns the link to what is shown, or null if the input is too large for one. */
  current() {
    const { input, problem } = Playground;
    if (input.length > Link.longest) return null;
    // The problem comes last, so that a link that was cut short is known by its lack.
    const link = `#${new URLSearchParams({ input, problem })}`;
    return link.length > Link.longest ? null : link;
  },

  /** Returns the address of an input that has no link. */
  standIn: () => `#${new URLSearchParams({ large: "1", problem: Playground.problem })}`,

  /**
   * Takes a link's inputs and problem, and returns what is wrong with it, or "".
   * @param {string} link
   */
  follow(link) {
    const given = new URLSearchParams(link.slice(1));
    if (!link.includes("=")) return Link.showViewAt(link.slice(1));
    if (!given.has("input") && !given.has("problem")) return Link.followSettings(given);
    const problem = Playground.problems.find(({ name }) => name === given.get("problem"));
    if (!problem) return Page.say("linkCut");
    Playground.desk.problem = problem.name;
    const input = given.get("input");
    if (input !== null) Playground.put(input.replace(/\r\n?/g, "\n"), "", problem.name);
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
    for (const { name, title } of Playground.problems) {
      const view = Playground.views[name];
      const keys = Object.keys(view.settings).filter((key) => unknown.delete(key));
      if (!keys.length) continue;
      try {
        const input = view.inputOf({ ...view.settings, ...Object.fromEntries(keys.map((key) => [key, given.get(key) ?? ""])) });
        Playground.put(input, "", name);
        if (input !== view.inputOf(view.settings)) changed.push(name);
        else if (keys.length === given.size) Playground.desk.problem = name;
        const { fault } = Playground.solve(name, input);
        if (fault) throw new Error(fault);
      } catch (error) {
        faults.push(Page.say("linkFault", title, error instanceof Error ? error.message : String(error)));
      }
    }
    Playground.desk.problem = changed[0] ?? Playground.problem;
    Link.showViewAt(given.get("at") ?? "");
    unknown.delete("at");
    if (unknown.size) faults.push(Page.say("linkUnknown", [...unknown].join(", ")));
    return faults.join("\n");
  },

  /**
   * Chooses the problem whose view has this id, if there is one.
   * @param {string} id
   */
  showViewAt(id) {
    Playground.desk.problem = document.getElementById(id)?.dataset.problem ?? Playground.problem;
    return "";
  },
};
