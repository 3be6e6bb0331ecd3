// Describes rendered Markdown by its structure, words and formulas, and not by its styling.
/* exported outline */
/**
 * @param {Node} node
 * @returns {string}
 */
function outline(node) {
  if (node instanceof Text) return node.data;
  if (!(node instanceof HTMLElement) || node.matches(".jp-InternalAnchorLink, button")) return "";
  if (node.matches("mjx-container")) return `formula(${node.querySelector("math")?.outerHTML})`;
  if (node.matches("pre")) return ` pre(${JSON.stringify(node.textContent.trimEnd())}) `;
  const inner = [...node.childNodes].map(outline).join("");
  if (node.matches("div, span")) return inner;
  if (node.matches("td:empty")) return " td() ";
  const details = ["start", "href", "checked", "align"].map((name) => node.getAttribute(name) ?? "").join("") + node.style.textAlign;
  return ` ${node.localName}${details}(${inner.trim()}) `.replace(/\s+/g, " ");
}
