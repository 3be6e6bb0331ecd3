// Keeps what the reader has put in the playground: in the address, through a
// reload, and across a change of language.
/* global Page, Playground, Link */

/* exported Keeper */
const Keeper = {
  key: "gridlab-playground",
  /** Starts an address that holds the whole desk, for the other edition. Firefox gives each file a storage of its own. */
  carried: "#carried=",
  /** Firefox opens no longer address. */
  longestCarried: 1_000_000,
  timer: 0,
  addressed: -Infinity,

  /** Restores the desk, follows the address, and from then on keeps both up to date. */
  async start() {
    const fault = Page.find("#link-fault", HTMLElement);
    const follow = async (known = false) => {
      const link = location.hash;
      const said = link.startsWith(Keeper.carried) ? await Keeper.unpack(link) : known ? "" : await Link.follow(link);
      Playground.choose(Playground.problem);
      fault.textContent = said;
    };
    document.addEventListener("playground-change", () => {
      fault.textContent = "";
      Keeper.save();
    });
    addEventListener("hashchange", () => follow());
    Page.find(".skip", HTMLElement).addEventListener("click", (event) => {
      event.preventDefault(); // the address is the input's
      Page.find('#problems [aria-selected="true"]', HTMLElement).focus();
    });
    Page.find("#other-language", HTMLElement).addEventListener("click", Keeper.carry);

    const share = Page.find("#share", HTMLButtonElement);
    Page.copyOnClick(share, () => Link.whole(Link.current()));
    share.addEventListener("click", () => (Page.find("#link-note", HTMLElement).textContent = Link.caveat()));

    let known = false;
    try {
      const { desk, addresses } = JSON.parse(sessionStorage.getItem(Keeper.key) ?? "");
      Keeper.take(desk);
      known = addresses.includes(location.hash) && (Link.current() === null || Page.revisited());
    } catch {
      // Nothing was kept, or storage is switched off.
    }
    await follow(known);
  },

  /** @param {Desk} desk */
  take(desk) {
    for (const { name } of Playground.problems) {
      if (typeof desk.inputs[name] === "string") Playground.desk.inputs[name] = desk.inputs[name];
      Playground.desk.pasts[name] = (desk.pasts[name] ?? []).map(String);
      if (desk.problem === name) Playground.desk.problem = name;
    }
  },

  save() {
    const link = Link.current();
    const address = link ?? Link.standIn();
    // Browsers limit how often the address may change, so it can lag behind the desk.
    const addresses = [address, location.hash];
    clearTimeout(Keeper.timer);
    const readdress = () => {
      Keeper.addressed = performance.now();
      history.replaceState(history.state, "", address);
    };
    const wait = Keeper.addressed + 350 - performance.now();
    if (wait > 0) Keeper.timer = setTimeout(readdress, wait);
    else readdress();

    const kept = [Playground.desk, { ...Playground.desk, pasts: {} }].some((desk) => {
      try {
        sessionStorage.removeItem(Keeper.key);
        sessionStorage.setItem(Keeper.key, JSON.stringify({ desk, addresses: wait > 0 ? addresses : [address] }));
        return true;
      } catch {
        return false; // full, or switched off
      }
    });
    Page.find("#other-language", HTMLAnchorElement).hash = address;
    Page.find("#share", HTMLButtonElement).disabled = !link;
    Page.find("#link-note", HTMLElement).textContent = link ? "" : Page.say(kept ? "tooLargeToLink" : "tooLargeToKeep");
  },

  /**
   * Goes to the other edition with as much of the desk as an address can hold.
   * @param {MouseEvent} event
   */
  async carry(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const to = new URL(Page.find("#other-language", HTMLAnchorElement).href);
    const { desk, problem, input } = Playground;
    for (const load of [desk, { ...desk, pasts: {} }, { problem, inputs: { [problem]: input }, pasts: {} }]) {
      const packed = await Page.pack(JSON.stringify(load));
      if (packed.length > Keeper.longestCarried) continue;
      to.hash = Keeper.carried + packed;
      break;
    }
    location.assign(to);
  },

  /**
   * Takes the desk from the other edition, and returns what went wrong, or "".
   * @param {string} link
   */
  async unpack(link) {
    try {
      Keeper.take(JSON.parse(await (await Page.unpack(link.slice(Keeper.carried.length))).text()));
      return "";
    } catch {
      return Page.say("linkCut");
    }
  },
};
