// Runs the engine off the page's thread, for the one size that its name gives.

import { startEngine } from './module.js';

/** Beside this script, so that a saved copy of the site uses its own. @param {string} name */
async function download(name) {
  const response = await fetch(new URL(`../../engine/${name}`, import.meta.url));
  if (!response.ok) throw new Error(`${name} gave status ${response.status}.`);
  return response.arrayBuffer();
}

const engine = Promise.all([download('engine.wasm'), download(`${self.name}.bin`)]).then(([code, weights]) => startEngine(code, Number(self.name), weights));

addEventListener('message', ({ data, ports: [port] }) => {
  engine.then((ask) => port.postMessage({ answer: ask(data) })).catch(() => port.postMessage(null));
});
