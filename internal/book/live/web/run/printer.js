// Limits what a program may print and display.

const mostShown = 200_000; // characters; the rest is counted, and left out
const mostPrinted = 16 << 20;
export const mostWrites = 500_000;
const mostDisplayed = 30 << 20;
const mostDisplays = 500;

/** Ends a program that writes without end. */
export class TooMuchOutput extends Error {}

/** Passes a program's output on, in pieces that the page can keep up with. */
export class Printer {
  writes = 0;
  printed = 0;
  displays = 0;
  displayed = 0;
  /** @type {Output | undefined} */
  waiting;
  flushed = 0;

  /** @param {(output: Output) => void} send */
  constructor(send) {
    this.send = send;
  }

  /**
   * @param {"stdout" | "stderr"} kind
   * @param {string} text
   */
  print(kind, text) {
    const room = mostShown - this.printed;
    this.printed += text.length;
    if (++this.writes > mostWrites || this.printed > mostPrinted) throw new TooMuchOutput();
    if (room < 0) return;
    if (this.waiting?.kind !== kind) this.flush();
    this.waiting = { kind, text: (this.waiting?.text ?? "") + text.slice(0, room) };
    if (this.writes < 2000 || text.length > room || performance.now() - this.flushed > 100) this.flush();
    if (text.length > room) this.send({ kind: "cut", text: "" });
  }

  /** @param {string} text */
  display(text) {
    this.flush();
    this.displayed += text.length;
    if (++this.displays > mostDisplays || this.displayed > mostDisplayed) throw new TooMuchOutput();
    this.send({ kind: "html", text });
  }

  flush() {
    if (this.waiting) this.send(this.waiting);
    this.waiting = undefined;
    this.flushed = performance.now();
  }
}
