// What the reader's work means: where an edit belongs, and how two versions of it meet.
// It needs no browser.

const mostEarlier = 20;

/** Names the format, in the storage's keys and in a saved file. A later one takes another name, and reads this one. */
export const format = "gridlab-work-1";

/**
 * Returns the work that a value holds. One that is damaged may yet be someone's work.
 * @param {string} text
 * @returns {Work}
 */
export function decode(text) {
  try {
    const work = JSON.parse(text);
    const texts = [work.source ?? "", ...(work.earlier ?? [])];
    if (work.constructor === Object && Array.isArray(work.earlier ?? []) && texts.every((part) => typeof part === "string")) return work;
  } catch {
    // It is kept as text.
  }
  return { source: text };
}

/**
 * Returns the change that gives work another source, and keeps the one that it replaces.
 * @param {Work} work
 * @param {string | undefined} source nothing for the book's own
 * @param {string[]} [more] other earlier versions
 * @returns {Work}
 */
export function replacing(work, source, more = []) {
  const versions = new Set([work.source ?? "", ...(work.earlier ?? []), ...more]);
  const earlier = [...versions].filter((text) => text.trim() && text !== source).slice(0, mostEarlier);
  return { source, earlier: earlier.length > 0 ? earlier : undefined };
}

/**
 * Returns the change that adds work from a saved file to what is here.
 * @param {Work} here
 * @param {Work} saved
 * @returns {Work}
 */
export function merging(here, saved) {
  const newer = saved.source === undefined ? here : saved;
  const solved = here.solved || saved.solved;
  const versions = replacing(here, newer.source, saved.earlier);
  return { ...versions, base: newer.base, solved, unproven: newer.unproven || (solved && !newer.solved) || undefined };
}

/** @param {string} source */
const declared = (source) => [...source.matchAll(/^(?:func|var|type|const) +([\p{L}\d_]+)/gmu)].map((match) => match[1]).sort().join();

/** @param {string} key such as declares:rotate:2, whose number only counts the cells that start with that name */
const stemOf = (key) => key.split("@")[0].split(":").slice(0, 2).join(":");

/**
 * Returns the key of each cell's work. An edit stays with the code that it was made to, wherever that has moved.
 * If that code has changed, the edit stays only where there is no doubt that the cell is the same.
 * @param {CellData[]} cells
 * @param {Map<string, Work>} works of one chapter, by the keys of its cells
 */
export function place(cells, works) {
  const free = new Map(works);
  /** @param {(key: string, work: Work) => boolean} fits */
  const take = (fits) => {
    const key = [...free].find((entry) => fits(...entry))?.[0];
    if (key !== undefined) free.delete(key);
    return key;
  };
  return cells
    .map((cell) => take((key, { base }) => key === cell.key && base === cell.base))
    .map((found, i) => found ?? take((key, { base }) => stemOf(key) === stemOf(cells[i].key) && base === cells[i].base))
    .map((found, i) => {
      const cell = cells[i];
      const { source } = free.get(cell.key) ?? {};
      const alone = cells.every((other) => other === cell || stemOf(other.key) !== stemOf(cell.key));
      const same = source === undefined || cell.exercise || cell.setup || (alone && declared(source) === declared(cell.source));
      const taken = works.has(cell.key) && !free.has(cell.key);
      return found ?? (same && !taken ? cell.key : `${cell.key}@${cell.base}`);
    });
}

/** @param {string} source */
const checksIn = (source) => [...source.replace(/\/\/.*|\s/g, "").matchAll(/show\.(?:Exercise\([\w.]+|Check\("[^"]*"|Check\w+)/g)].map(([call]) => call);

/**
 * Reports whether an answer still asks for the check that its exercise came with.
 * @param {string} answer
 * @param {string} starter
 */
export const checksItsOwn = (answer, starter) => checksIn(starter).every((call) => checksIn(answer).includes(call));

const languageCall = /show\.Language\("\w+"\)/;

/**
 * Returns an edit that may come from the other edition, with this edition's choice of language.
 * @param {string} source
 * @param {string} original
 */
export const inEdition = (source, original) => source.replace(languageCall, (call) => languageCall.exec(original)?.[0] ?? call);

/**
 * Tells the language of a pasted program by what only that language has.
 * @param {string} source
 * @returns {"Go" | "Python" | "Java" | "C++" | "JavaScript"}
 */
export function languageOf(source) {
  if (/^\s*(package \w+\s*(\/\/.*)?$|func [\w(].*\{)/m.test(source)) return "Go";
  if (/^\s*(#\s*include\s*[<"]|using namespace\b|int main\s*\(|public:\s*$)/m.test(source)) return "C++";
  if (/^\s*(import java\.|((public|final) )*class \w+\s*\{|public (static|class|void|int)\b)/m.test(source)) return "Java";
  return /^\s*((const|let|var) [\w[{].*=|function \w+\(|console\.log\()/m.test(source) ? "JavaScript" : "Python";
}
