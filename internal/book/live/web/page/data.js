// What the export told this page.
/* global Page */

/** @type {PageData} */
export const data = JSON.parse(document.getElementById("gridlab-live")?.textContent ?? "{}");

/** The address of the book's live folder. */
export const folder = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);

export const { say } = Page;

/** @type {Map<HTMLOrSVGScriptElement | null, (content: any) => void>} */
const waiting = new Map();
window.gridlabLoaded = (content) => waiting.get(document.currentScript)?.(content);

/**
 * Returns the content of a script in the live folder. A page on file:// may
 * load a script, but it may not fetch.
 * @template T
 * @param {string} name
 * @returns {Promise<T>}
 */
export function load(name) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    waiting.set(script, resolve);
    script.onload = script.onerror = () => {
      waiting.delete(script);
      script.remove();
      reject(new Error(say("missingFile", name))); // no effect, if the script was whole
    };
    script.src = new URL(name, folder).href;
    document.head.append(script);
  });
}
