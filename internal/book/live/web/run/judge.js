// The Worker of the playground's judge; see internal/book/playground. It follows Go's
// wasm_exec.js in one script. The page runs the programs, and this waits for their endings.
/* global Go, gridlab */

/** @type {(ending: string, output: string, tape: Uint8Array) => void} */
let ended;

addEventListener("message", async ({ data }) => {
  if (data.ending) {
    const { output = "", tape = new Uint8Array(), ...rest } = /** @type {JobEnding} */ (data.ending);
    return ended(JSON.stringify(rest), output, tape);
  }
  if (data.module) {
    const go = new Go();
    const instance = await WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (data.module), go.importObject);
    void go.run(instance).finally(() => postMessage({ news: { finish: true, fault: "The judge has stopped." } }));
  }
  gridlab.judge(JSON.stringify(data.order), {
    show: (news) => postMessage({ news: JSON.parse(news) }),
    run(job, input, done) {
      ended = done;
      postMessage({ job: { ...JSON.parse(job), input } });
    },
  });
});
