// Typesets the page's formulas with JupyterLab's own MathJax, set up as it is there.
// formulas.go has put the files of JupyterLab's bundle that hold it before this script.
"use strict";

{
  /** @typedef {(module: {exports: object}, exports: object, load: (id: string) => object) => void} Definition */
  /** @type {[unknown, Record<string, Definition>][]} */
  const chunks = Reflect.get(self, "rspackChunk_jupyterlab_application_top");
  /** @type {Record<string, Definition>} */
  const definitions = Object.assign({}, ...chunks.map((chunk) => chunk[1]));
  /** @type {Record<string, {exports: object}>} */
  const modules = {};
  /** @param {string} id */
  const load = (id) => {
    if (!modules[id]) {
      const module = (modules[id] = { exports: {} });
      definitions[id].call(module.exports, module, module.exports, load);
    }
    return modules[id].exports;
  };
  load.g = self; // the bundler's name for the global object

  /** @type {string[]} */
  const imported = JSON.parse(document.getElementById("mathjax-modules")?.textContent ?? "[]");
  const { mathjax, CHTML, TeX, TeXFont, AllPackages, SafeHandler, HTMLHandler, browserAdaptor, AssistiveMmlHandler } =
    Object.assign({}, ...imported.map(load));

  mathjax.handlers.register(AssistiveMmlHandler(SafeHandler(new HTMLHandler(browserAdaptor()))));
  TeXFont.defaultFonts = {}; // the page holds them
  const page = mathjax.document(document, {
    InputJax: new TeX({ packages: [...AllPackages, "require"], inlineMath: [["$", "$"], ["\\(", "\\)"]] }),
    // Matching the text's height would need a measure that a closed fold cannot give.
    OutputJax: new CHTML({ font: new TeXFont(), matchFontHeight: false, scale: 1.05 }),
    ignoreHtmlClass: "gl|gl-\\S+|jp-RenderedText",
  });
  page.options.elements = [...document.querySelectorAll("main, .shelf")];
  page.render();
}
