// Opens a pack of the book's live folder.

/** @param {string} text */
function fromBase64(text) {
  if ("fromBase64" in Uint8Array) return /** @type {(text: string) => Bytes} */ (Uint8Array.fromBase64)(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/**
 * Returns the files of a pack by their names.
 * @param {Pack} pack
 * @param {string} base64
 * @returns {Promise<Record<string, Bytes>>}
 */
export async function unpack(pack, base64) {
  const stream = new Blob([fromBase64(base64)]).stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return Object.fromEntries(Object.entries(pack.files).map(([name, [offset, size]]) => [name, bytes.subarray(offset, offset + size)]));
}
