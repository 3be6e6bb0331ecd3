// Firefox gives each file on disk a storage of its own. There, every page
// keeps the reader's work through a frame that holds this script.
import { openShelf } from "./shelf.js";

// On a web host no page of the book asks, and no other page may.
if (location.protocol === "file:") {
  const write = openShelf((news) => parent.postMessage(news, "*"));
  addEventListener("message", ({ source, data }) => source === parent && write(data.key, data.value));
}
