// The export's check of a new toolchain, under Node.js. It reads the scripts
// that a page would load, one to a line, and builds and runs a cell with them.
/* global Buffer, process */
import { execute } from "./execute.js";
import { Tools } from "./tools.js";

const source = `%%
board := gridlib.Sequence(6, 7)
show.Figure(fmt.Sprint("6 × 7 = ", board.Rows()*board.Cols()), gridplot.Rings(board))`;

// The atob of older versions takes many seconds.
if (!("fromBase64" in Uint8Array)) Object.assign(Uint8Array, { fromBase64: (/** @type {string} */ text) => Buffer.from(text, "base64") });

async function probe() {
  let input = "";
  for await (const text of process.stdin.setEncoding("utf8")) input += text;
  const [index, ...packs] = input.trim().split("\n").map((line) => JSON.parse(line.slice("gridlabLoaded(".length, -");".length)));
  const tools = new Tools(index);
  for (const [i, base64] of packs.entries()) await tools.unpack(index.packs[i], base64);
  const { wasm, errors, machine } = tools.build({ cells: [{ source }] });
  if (!wasm) throw new Error(errors || machine);
  await execute({ wasm }, [], (report) => console.log(JSON.stringify(report)));
}

probe().catch((error) => {
  console.error(String(error));
  process.exitCode = 1;
});
