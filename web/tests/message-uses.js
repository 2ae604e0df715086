// Finds each use of a message in the scripts, the templates and the Rust source.

import { readFileSync, readdirSync } from 'node:fs';
import { VisitorKeys, parse } from 'espree';

const ROOT = new URL('../../', import.meta.url);

const filesIn = (folder, wanted) => readdirSync(new URL(folder, ROOT), { recursive: true })
  .filter((name) => wanted.test(name))
  .map((name) => ({ path: `${folder}/${name}`, text: readFileSync(new URL(`${folder}/${name}`, ROOT), 'utf8') }));

const descendants = (node) => [node, ...VisitorKeys[node.type].flatMap((key) => node[key]).filter(Boolean).flatMap(descendants)];

function inScript({ path, text }) {
  const calls = descendants(parse(text, { ecmaVersion: 'latest', sourceType: 'module' })).filter(({ callee }) => ['t', 'rich'].includes(callee?.name));
  return calls.map(({ arguments: [id, args] }) => ({ path, id: id.value, args: args ? (args.properties ?? [{}]).map(({ key }) => key?.name ?? '(not written out)') : [] }));
}

/** The names of the arguments that follow a call's id, each as `name` or `name = value`. */
function argumentsIn(rest) {
  let [depth, outermost] = [0, ''];
  for (const [token] of rest.matchAll(/"[^"]*"|'[^']*'|[^]/g)) {
    if (depth === 0 && token === ')') break;
    depth += Number('([{'.includes(token)) - Number(')]}'.includes(token));
    if (depth === 0 && token.length === 1) outermost += token;
  }
  return [...outermost.matchAll(/,\s*(\w+)/g)].map((match) => match[1]);
}

const callsIn = (pattern) => ({ path, text }) => [...text.matchAll(pattern)].map(({ 0: call, 1: name, 2: id, index }) => ({
  path,
  id,
  args: argumentsIn(text.slice(index + call.length)),
  isHtml: name === 'rich',
}));

export function findUses() {
  const rust = ['libs', 'services'].flatMap((folder) => filesIn(folder, /^\w+\/src\/(?!.*\btests\b).*\.rs$/))
    .map(({ path, text }) => ({ path, text: text.split('#[cfg(test)]\nmod tests {')[0] }));
  return [
    ...filesIn('web/public/js', /\.js$/).flatMap(inScript),
    ...filesIn('web/templates', /\./).flatMap(callsIn(/\b(t|rich)\("([^"]+)"/g)),
    ...rust.flatMap(callsIn(/\b(message)!\(\s*"([^"]+)"/g)),
  ];
}
