// Marks the section that is being read in the chapter list.
/* global Page */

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
