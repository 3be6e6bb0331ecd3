// Pyodide refuses a classic Worker, which it knows by an importScripts that works. From
// the disk, Chromium starts no other kind. This must be evaluated before Pyodide is.
Object.assign(globalThis, {
  importScripts() {
    throw new TypeError("no script may be loaded");
  },
});
export {};
