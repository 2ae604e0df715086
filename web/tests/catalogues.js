// The catalogues, as the tests read them. Importing this gives the page's scripts English.

import { readFileSync, readdirSync } from 'node:fs';
import { parse } from '@fluent/syntax';
import { useMessages } from '../public/js/locale.js';

const FOLDER = new URL('../../libs/locale/catalogues/', import.meta.url);

export const CODES = readdirSync(FOLDER);

export const sourceOf = (code) => readdirSync(new URL(code, FOLDER)).map((name) => readFileSync(new URL(`${code}/${name}`, FOLDER), 'utf8')).join('\n');

export const entriesOf = (source) => parse(source, { withSpans: false }).body.filter(({ type }) => !type.endsWith('Comment'));

export const keyOf = ({ key }) => key.name ?? key.value;

/** Gives the scripts a language, as the server does in a page. */
export function speak(code) {
  const patterns = new Map(entriesOf(sourceOf(code)).map(({ id, value }) => [id.name, value]));
  const convert = (node) => ({
    Pattern: () => node.elements.map(convert),
    TextElement: () => node.value,
    StringLiteral: () => node.parse().value,
    Placeable: () => convert(node.expression),
    VariableReference: () => ({ $: node.id.name }),
    MessageReference: () => convert(patterns.get(node.id.name)),
    SelectExpression: () => ({
      $: node.selector.id.name,
      cases: Object.fromEntries(node.variants.map((variant) => [keyOf(variant), convert(variant.value)])),
      else: keyOf(node.variants.find((variant) => variant.default)),
    }),
  })[node.type]();
  useMessages(convert(patterns.get('language-tag')).join(''), { own: Object.fromEntries([...patterns].map(([id, pattern]) => [id, convert(pattern)])), english: {} });
}

speak('en');
