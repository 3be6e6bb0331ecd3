// What the export told this page.

/** @type {PageData} */
export const data = JSON.parse(document.getElementById("gridlab-live")?.textContent ?? "{}");

/** The address of the book's live folder. */
export const folder = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);

/**
 * Returns a phrase in the page's language, with {0}, {1}… filled in.
 * @param {string} key
 * @param {...(string|number)} values
 */
export const say = (key, ...values) => data.words[key].replace(/\{(\d)\}/g, (_, i) => String(values[i]));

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
