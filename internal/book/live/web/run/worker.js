// The script of both kinds of Worker: the one that builds, which lives as long
// as the page, and the one that runs a program, which the page may end.
import { execute } from "./execute.js";
import { runGuest } from "./guest.js";
import { Tools } from "./tools.js";

/** @type {Tools} */
let tools;

/** @param {{index?: ToolchainIndex, pack?: Pack, base64?: string, order?: Order}} request */
async function serve({ index, pack, base64 = "", order }) {
  if (index) tools = new Tools(index);
  if (pack) await tools.unpack(pack, base64);
  return order && (order.failure ? tools.hint(order) : tools.build(order));
}

addEventListener("message", async ({ data, ports: [port] }) => {
  try {
    if (data.guest) {
      port.postMessage("started");
      port.postMessage(runGuest(data.guest, data.job));
    } else if (data.job) await execute(data.job, data.journal, (report) => port.postMessage(report));
    else port.postMessage({ result: await serve(data) });
  } catch (error) {
    port.postMessage({ fault: String(error) });
  }
});
