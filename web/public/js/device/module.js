// The engine's WebAssembly module, as a function.

/** @typedef {{ memory: WebAssembly.Memory, buffer: (length: number) => number, load: (size: number) => number, answer: () => number }} Exports */

/** @type {(code: BufferSource, size: number, weights: ArrayBuffer) => Promise<(question: object) => any>} */
export async function startEngine(code, size, weights) {
  const { memory, buffer, load, answer } = /** @type {Exports} */ ((await WebAssembly.instantiate(code)).instance.exports);
  /** Memory may grow as the buffer is made. @param {number} length */
  const view = (length) => {
    const at = buffer(length);
    return new Uint8Array(memory.buffer, at, length);
  };
  const write = (/** @type {Uint8Array} */ bytes) => view(bytes.length).set(bytes);
  write(new Uint8Array(weights));
  if (!load(size)) throw new Error(`Those are not the weights of ${size}×${size}.`);
  return (question) => {
    write(new TextEncoder().encode(JSON.stringify(question)));
    return JSON.parse(new TextDecoder().decode(view(answer())));
  };
}
