import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { rich, t, useMessages } from '../public/js/locale.js';
import { playerName } from '../public/js/names.js';
import { CODES, entriesOf, keyOf, sourceOf, speak } from './catalogues.js';
import { findUses } from './message-uses.js';

const PLURALS = /^(zero|one|two|few|many|other|\d+)$/;
const USES = findUses();
const SOURCES = Object.fromEntries(CODES.map((code) => [code, sourceOf(code)]));

const sorted = (items) => [...new Set(items)].sort().join(' ');

/** What each message takes, shows and marks up, with the messages that it refers to. */
function describe(source, complain) {
  const entries = new Map();
  for (const entry of entriesOf(source)) {
    if (entry.type !== 'Message' || entry.attributes.length > 0) complain(entry.id?.name ?? entry.content, 'is not a plain message');
    else if (entries.has(entry.id.name)) complain(entry.id.name, 'is there twice');
    else entries.set(entry.id.name, entry.value);
  }
  return new Map([...entries].map(([id, pattern]) => {
    const found = { args: [], shown: [], cases: [], tags: [], references: [] };
    const visit = (node) => {
      if (node.type === 'Pattern') node.elements.forEach(visit);
      else if (node.type === 'Placeable') visit(node.expression);
      else if (node.type === 'TextElement') found.tags.push(...(node.value.match(/<[^>]*>?|&/g) ?? []));
      else if (node.type === 'VariableReference') [found.args, found.shown].forEach((list) => list.push(node.id.name));
      else if (node.type === 'MessageReference' && entries.has(node.id.name)) {
        found.references.push(node.id.name);
        visit(entries.get(node.id.name));
      } else if (node.selector?.type === 'VariableReference') {
        found.args.push(node.selector.id.name);
        found.cases.push(...node.variants.map(keyOf).filter((key) => !PLURALS.test(key)).map((key) => `${node.selector.id.name}=${key}`));
        node.variants.forEach(({ value }) => visit(value));
      } else if (node.type !== 'StringLiteral') complain(id, `cannot use that ${node.type}`);
    };
    visit(pattern);
    return [id, found];
  }));
}

function faultsIn(sources, uses) {
  const faults = [];
  const complainOf = (place) => (id, fault) => faults.push(`${place}: ${id} ${fault}`);
  const catalogues = Object.entries(sources).map(([code, source]) => [code, describe(source, complainOf(code))]);
  const english = new Map(catalogues).get('en');
  for (const { path, id, args, isHtml } of uses) {
    const message = english.get(id);
    if (!message) complainOf(path)(id, 'is missing');
    else if (sorted(args) !== sorted(message.args)) complainOf(path)(id, `takes (${sorted(message.args)}), not (${sorted(args)})`);
    else if (message.tags.length > 0 && !isHtml) complainOf(path)(id, 'has tags, which only a template’s rich() shows');
  }
  const used = new Set(uses.map(({ id }) => id));
  for (const [code, catalogue] of catalogues) {
    const complain = complainOf(code);
    const needed = new Set([...used].flatMap((id) => [id, ...(catalogue.get(id)?.references ?? [])]));
    for (const id of catalogue.keys()) if (!needed.has(id)) complain(id, 'is unused');
    for (const id of [...used].filter((each) => english.has(each))) {
      const [own, model] = [catalogue.get(id), english.get(id)];
      if (!own) complain(id, 'is missing');
      else if (own.args.some((name) => !model.args.includes(name)) || model.shown.some((name) => !own.shown.includes(name))) complain(id, `must show (${sorted(model.shown)}), and may use only (${sorted(model.args)})`);
      else if (sorted(own.cases) !== sorted(model.cases)) complain(id, 'has other cases than in English');
      else if (String(own.tags.sort()) !== String(model.tags.sort())) complain(id, 'has other tags than in English');
    }
  }
  return faults;
}

test('no message is missing or unused, or has the wrong arguments', () => {
  for (const kind of [/\.js$/, /\.html$/, /\.rs$/]) assert.ok(USES.filter(({ path }) => kind.test(path)).length > 100, String(kind));
  assert.deepEqual(faultsIn(SOURCES, USES), []);
});

test('each kind of fault is found', () => {
  const use = { path: 'page', id: 'hello', args: ['name', 'colour'], isHtml: true };
  const hello = 'hello = <b>{ $name }</b> { $colour ->\n [dark] X\n *[light] O\n }\n';
  assert.deepEqual(faultsIn({ en: hello, ja: hello }, [use]), []);
  for (const [en, ja, uses, fault] of [
    [hello, hello, [use, { ...use, id: 'bye' }], /^page: bye is missing/],
    [hello, '', [use], /^ja: hello is missing/],
    [`${hello}bye = Bye`, hello, [use], /^en: bye is unused/],
    [hello, `${hello}bye = Bye`, [use], /^ja: bye is unused/],
    [hello, hello + hello, [use], /twice/],
    [hello, `${hello}oops`, [use], /not a plain message/],
    [hello, hello, [{ ...use, args: ['name'] }], /takes/],
    [hello, hello, [{ ...use, args: [...use.args, 'size'] }], /takes/],
    [hello, hello, [{ ...use, isHtml: false }], /has tags/],
    [hello, hello.replace('$name', '$nom'), [use], /may use only/],
    [hello, hello.replace('{ $name }', ''), [use], /must show/],
    [hello, hello.replace('dark', 'black'), [use], /other cases/],
    [hello, hello.replace('</b>', ''), [use], /other tags/],
    [hello, hello.replace('<b>', '<b>{ -brand }'), [use], /cannot use/],
  ]) assert.match(faultsIn({ en, ja }, uses).join('\n'), fault);
});

test('the pages word every message as Fluent’s own library does', () => {
  for (const code of CODES) {
    speak(code);
    const bundle = new FluentBundle(t('language-tag'), { useIsolating: false });
    bundle.addResource(new FluentResource(SOURCES[code]));
    for (const [id, { args, cases }] of describe(SOURCES[code], assert.fail)) {
      for (const value of [0, 1, 2, 12345, 'constructor', ...cases.map((each) => each.split('=')[1])]) {
        const given = Object.fromEntries(args.map((name) => [name, value]));
        assert.equal(t(id, given), bundle.formatPattern(bundle.getMessage(id).value, given), `${code} ${id} ${value}`);
      }
    }
  }
});

test('a message that the language lacks is English, with English plurals, and an element stays one', () => {
  const [element, discs] = [{}, { $: 'discs', cases: { one: 'a disc', other: 'discs' }, else: 'other' }];
  useMessages('ja', { own: { hello: ['<b>', { $: 'name' }] }, english: { discs } });
  assert.equal(t('discs', { discs: 1 }), 'a disc');
  assert.equal(rich('hello', { name: element })[1], element);
});

test('made-up names are translated, and people’s own are left alone', () => {
  speak('ja');
  assert.deepEqual(['Brave Otter', 'Pebble', 'Former player'].map(playerName), ['勇敢なカワウソ', 'コイシ', '退会したプレイヤー']);
  for (const own of ['Brave', 'Brave Sir', 'Brave Otter II', 'Otter Brave', 'Former-player', 'other other', 'toString', '山田 太郎', '']) assert.equal(playerName(own), own);
});
