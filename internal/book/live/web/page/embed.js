// Puts the playground into a chapter, where that has <div class="playground" data-problem="NAME">.
/* global Page */

export function embedPlaygrounds() {
  for (const place of document.querySelectorAll("div.playground")) {
    const problem = new URLSearchParams({ problem: place.getAttribute("data-problem") ?? "" });
    const title = Page.say("playground");
    const frame = Page.make("iframe", { title, loading: "lazy", allow: "clipboard-write", src: `playground.html?embedded#${problem}` });
    addEventListener("message", ({ source, data }) => {
      if (source === frame.contentWindow) frame.style.height = `${Number(data.height)}px`;
    });
    place.prepend(frame);
  }
}
