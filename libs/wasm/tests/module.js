// Gives the committed module's answer to each line of standard input, for the size that is named.

import { readFileSync } from 'node:fs';
import { startEngine } from '../../../web/public/js/device/module.js';

const [size, read] = [Number(process.argv[2]), (path) => readFileSync(new URL(path, import.meta.url))];
const ask = await startEngine(read('../../../web/public/engine/engine.wasm'), size, read(`../../engine/weights/${size}.bin`));
console.log(readFileSync(0, 'utf8').trim().split('\n').map((line) => JSON.stringify(ask(JSON.parse(line)))).join('\n'));
