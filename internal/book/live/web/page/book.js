// The script that every page of a book that runs shares. It loads nothing of the compiler.
/* global Page */
import { backupButtons } from "./backup.js";
import { startChapter } from "./chapter.js";
import { startContents } from "./contents.js";
import { data, folder, say } from "./data.js";
import style from "./live.css";
import { startPlayground } from "./playground.js";
import { Store } from "./store.js";

document.head.append(Page.make("style", {}, style));
document.querySelector("footer")?.append(Page.make("a", { class: "live-licences", href: new URL(data.licences, folder).href }, say("licences")));
Store.open().then((store) => {
  if (data.chapter) startChapter(data.chapter, store);
  if (data.contents) startContents(data.contents, store);
  if (data.playground) startPlayground(data.playground, store);
  if (!data.contents) document.querySelector("footer")?.prepend(backupButtons(store));
  document.documentElement.classList.add("live-ready");
  document.dispatchEvent(new Event("live-ready"));
});
