// The Go compiler and linker, with the packages that they need.
import { unpack } from "./unpack.js";
import { Disk, runModule } from "./wasi.js";

// A page cannot read the processor's time. How long the linker takes tells how
// slow or busy the machine is, and time limits are stretched by that much.
const usualLinkSpeed = 6000; // bytes of program in a millisecond
const mostSlowness = 8;

/**
 * Returns the program with its memory limited to 1 GiB. Runaway code then dies
 * with Go's own message, and does not take the tab with it.
 * @param {Bytes} wasm
 */
function limitMemory(wasm) {
  const memorySection = 5;
  const mostPages = [0x80, 0x80, 0x01]; // 16384 of 64 KiB, in LEB128
  let at = 8;
  const number = () => {
    let value = 0;
    for (let scale = 1, more = true; more; scale *= 128) {
      value += (wasm[at] & 0x7f) * scale;
      more = wasm[at++] >= 0x80;
    }
    return value;
  };
  while (at < wasm.length) {
    const start = at++;
    const size = number();
    if (wasm[start] === memorySection) {
      const body = [1, 1, ...wasm.subarray(at + 2, at + size), ...mostPages]; // one memory, with a maximum
      const limited = new Uint8Array(start + 2 + body.length + wasm.length - at - size);
      limited.set(wasm.subarray(0, start));
      limited.set([memorySection, body.length, ...body], start);
      limited.set(wasm.subarray(at + size), start + 2 + body.length);
      return limited;
    }
    at += size;
  }
  throw new Error("the linker wrote a program with no memory");
}

/** @param {string} importPath */
const archiveOf = (importPath) => importPath.replaceAll("/", "+") + ".a";

export class Tools {
  disk = new Disk();
  /** @type {Record<string, WebAssembly.Module>} */
  programs = {};

  /** @param {ToolchainIndex} index */
  constructor(index) {
    this.index = index;
    this.disk.write("library.json", JSON.stringify(index.library));
    const lines = Object.keys(index.library).map((path) => `packagefile ${path}=/${archiveOf(path)}\n`);
    this.disk.write("importcfg", lines.join(""));
  }

  /**
   * @param {Pack} pack
   * @param {string} base64
   */
  async unpack(pack, base64) {
    for (const [name, content] of Object.entries(await unpack(pack, base64))) {
      if (name.endsWith(".wasm")) this.programs[name.slice(0, -".wasm".length)] = await WebAssembly.compile(content);
      else this.disk.write(name, content);
    }
  }

  /**
   * @param {string} name
   * @param {string[]} args
   * @param {string} [stdin]
   */
  run(name, args, stdin) {
    let text = "";
    const env = ["GOOS=wasip1", "GOARCH=wasm", "GOGC=400"];
    const code = runModule(this.programs[name], { disk: this.disk, args, env, stdin, print: (_, more) => (text += more) });
    return { failed: code !== 0, text };
  }

  /**
   * Returns compose.Hint of a failure.
   * @param {Order} order
   */
  hint(order) {
    const { failed, text } = this.run("prepare", [], JSON.stringify(order));
    return failed ? "" : /** @type {string} */ (JSON.parse(text));
  }

  /**
   * @param {Order} order
   * @returns {Built}
   */
  build(order) {
    const prepared = this.run("prepare", [], JSON.stringify(order));
    if (prepared.failed) throw new Error(prepared.text);
    const program = /** @type {Composed} */ (JSON.parse(prepared.text));
    if (program.errors || program.machine) return { errors: program.errors, machine: program.machine };
    const absent = program.imports?.map(archiveOf).filter((archive) => !this.disk.read(archive));
    const lacking = this.index.packs.find((pack) => absent?.some((archive) => archive in pack.files));
    if (lacking) return { lacks: lacking.script };

    this.disk.write("main.go", program.source);
    const flags = ["-p", "main", "-complete", "-dwarf=false", `-lang=${this.index.language}`, "-importcfg", "/importcfg"];
    const compiled = this.run("compile", [...flags, "-o", "/main.a", "-pack", "/main.go"]);
    if (compiled.failed) return { errors: compiled.text };
    return program.idle ? {} : { ...this.link(), args: program.args ?? [], env: program.env ?? [] };
  }

  /** @returns {Built} */
  link() {
    const started = performance.now();
    const linked = this.run("link", ["-s", "-w", "-buildmode=exe", "-importcfg", "/importcfg", "-o", "/main.wasm", "/main.a"]);
    const wasm = this.disk.read("main.wasm");
    if (linked.failed || !wasm) return { errors: linked.text };
    const slowness = (performance.now() - started) / (wasm.length / usualLinkSpeed);
    return { wasm: limitMemory(wasm), slowness: Math.min(Math.max(slowness, 1), mostSlowness) };
  }
}
