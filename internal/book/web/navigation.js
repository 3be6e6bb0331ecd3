// Moving about the book: the chapter list, the language switch and the notebook's link.
/* global Page */

// The chapter list marks the section that is being read.
Page.whenReady(() => {
  const links = [...document.querySelectorAll(".shelf .section-list a")];
  const headings = links.map((link) => document.getElementById(decodeURIComponent(link.getAttribute("href") ?? "").slice(1)));
  const mark = () => {
    const current = headings.findLastIndex((heading) => heading && heading.getBoundingClientRect().top < innerHeight / 3);
    links.forEach((link, i) => (link.ariaCurrent = i === current ? "location" : null));
  };
  addEventListener("scroll", mark, { passive: true });
  mark();
});

// The other edition opens at the same place, with the same folds open. The two
// have the same cells, so a place is a cell and a share of its height.
Page.whenReady(() => {
  const link = document.querySelector("body:not(.page-playground) #other-language");
  if (!(link instanceof HTMLAnchorElement)) return;
  const blocks = [...document.querySelectorAll("main > :not(.drawer)")];
  const folds = [...document.querySelectorAll("details")];
  const eyeLine = 100;

  const notePlace = () => {
    const at = blocks.findLastIndex((block) => block.getBoundingClientRect().top <= eyeLine);
    link.search = "";
    if (at < 0 || !scrollY) return;
    const { top, height } = blocks[at].getBoundingClientRect();
    const open = folds.flatMap((fold, i) => (fold.open ? [i] : []));
    link.search = `place=${[at, blocks.length, ((eyeLine - top) / (height || 1)).toFixed(3), ...open].join("_")}`;
  };
  for (const event of ["click", "auxclick", "contextmenu"]) link.addEventListener(event, notePlace);

  const place = Page.takeFromAddress("place");
  if (!place) return;
  const [at, count, share, ...open] = place.split("_").map(Number);
  if (count === blocks.length) for (const i of open) folds[i]?.setAttribute("open", "");
  Page.whenLaidOut(() => {
    const box = blocks[Math.round((at * blocks.length) / count)]?.getBoundingClientRect();
    if (box) scrollBy(0, box.top + share * box.height - eyeLine);
  });
});

// On file://, a browser shows a linked file even when told to save it, so the page holds its notebook.
Page.whenReady(() => {
  const link = document.querySelector("a[data-notebook]");
  if (!(link instanceof HTMLAnchorElement) || location.protocol !== "file:") return;
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    const notebook = new Blob([await Page.unpack(link.dataset.notebook ?? "")], { type: "application/x-ipynb+json" });
    Page.make("a", { href: URL.createObjectURL(notebook), download: link.getAttribute("href") ?? "" }).click();
  });
});

// On file://, Firefox gives each page a storage of its own, so a link takes the reader's choices along.
document.addEventListener("click", ({ target }) => {
  const link = target instanceof Element && target.closest("a[href]:not([download])");
  if (!(link instanceof HTMLAnchorElement) || link.protocol !== "file:" || link.pathname === location.pathname) return;
  const query = new URLSearchParams(link.search);
  for (const name of Page.choices) {
    const value = Page.recall(name);
    if (value) query.set(name, value);
  }
  link.search = String(query);
});

// A link to a side road opens its fold.
{
  const openTarget = () => document.querySelector(".aside:has(:target)")?.setAttribute("open", "");
  Page.whenReady(openTarget);
  addEventListener("hashchange", openTarget);
}
