// Runs a Go program that was built for wasip1, on a disk in memory.
import { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI, wasi } from "@bjorn3/browser_wasi_shim";

const largestFile = 256 << 20;

// The shim copies a whole file at each write that lengthens it. This leaves room to grow.
const write = OpenFile.prototype.fd_write;
OpenFile.prototype.fd_write = function (/** @type {Uint8Array} */ data) {
  const size = Number(this.file_pos) + data.length;
  const old = this.file.data;
  if (size > largestFile) return { ret: wasi.ERRNO_NOSPC, nwritten: 0 };
  if (size > old.length && !this.file.readonly) {
    const room = size > old.buffer.byteLength ? new Uint8Array(size + old.length) : new Uint8Array(old.buffer);
    if (room.buffer !== old.buffer) room.set(old);
    this.file.data = room.subarray(0, size);
  }
  return write.call(this, data);
};

/** @param {string | Uint8Array} content */
function fileOf(content) {
  const file = new File([]);
  file.data = typeof content === "string" ? new TextEncoder().encode(content) : content;
  return file;
}

/** One folder of files, with an empty /tmp. */
export class Disk {
  root = new PreopenDirectory("/", new Map([["tmp", new Directory([])]]));

  /** @param {Record<string, string | Uint8Array>} [files] */
  constructor(files = {}) {
    for (const [name, content] of Object.entries(files)) this.write(name, content);
  }

  /**
   * @param {string} name
   * @param {string | Uint8Array} content
   */
  write(name, content) {
    this.root.dir.contents.set(name, fileOf(content));
  }

  /** @param {string} name */
  read(name) {
    const file = this.root.dir.contents.get(name);
    return file instanceof File ? /** @type {Bytes} */ (file.data) : undefined;
  }
}

/**
 * @typedef {object} Setting
 * @property {Disk} disk
 * @property {string[]} [args]
 * @property {string[]} [env]
 * @property {string} [stdin]
 * @property {(stream: "stdout" | "stderr", text: string) => void} print
 * @property {(memory: () => ArrayBuffer) => WebAssembly.ModuleImports} [host] what the program may call beside WASI
 */

/**
 * Runs a program to its end, and returns its exit code.
 * @param {WebAssembly.Module} module
 * @param {Setting} setting
 */
export function runModule(module, { disk, args = [], env = [], stdin = "", print, host }) {
  const streams = /** @type {const} */ (["stdout", "stderr"]).map((stream) => {
    const decoder = new TextDecoder(); // a character may straddle two writes
    return new ConsoleStdout((bytes) => print(stream, decoder.decode(bytes, { stream: true })));
  });
  const system = new WASI(["main", ...args], ["PWD=/", ...env], [new OpenFile(fileOf(stdin)), ...streams, disk.root], { debug: false });
  const memory = () => /** @type {WebAssembly.Memory} */ (instance.exports.memory).buffer;
  /** @type {WebAssembly.Instance} */
  const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: system.wasiImport, gridlab: host?.(memory) ?? {} });
  return system.start(/** @type {Parameters<WASI["start"]>[0]} */ (/** @type {unknown} */ (instance)));
}
