// Prints a digest of the sources that the module's answers depend on.

import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';

const LIBS = new URL('../../', import.meta.url);
const sourcesIn = (folder) => readdirSync(new URL(folder, LIBS), { recursive: true }).filter((name) => /^(?!tests\b).*\.rs$/.test(name)).sort().map((name) => folder + name);
const files = [...['engine/src/', 'coach/src/', 'wasm/src/'].flatMap(sourcesIn), 'api/src/study.rs', 'locale/src/message.rs'];
console.log(files.reduce((hash, name) => hash.update(readFileSync(new URL(name, LIBS))), createHash('sha256')).digest('hex'));
