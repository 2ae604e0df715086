// Words the messages of the page's language. The server reads each module for the ids that it passes to `t` and `rich`,
// and puts those messages in the page, so an id must be written out in the call.

/** @typedef {string | Pattern[] | { $: string } | Selection} Pattern Text, a run of patterns, an argument, or a choice by one. */
/** @typedef {{ $: string, cases: Record<string, Pattern>, else: string }} Selection */
/** @typedef {Record<string, string | number | boolean | null | undefined | Node>} Args */
/** @typedef {{ own: Record<string, Pattern>, english: Record<string, Pattern> }} Messages With English for those that the language lacks. */

/** @type {Messages} */
let messages = { own: {}, english: {} };
let rules = rulesOf('en');
const ENGLISH = rules;

/** @param {string} locale */
function rulesOf(locale) {
  return { locale, plurals: new Intl.PluralRules(locale), numbers: new Intl.NumberFormat(locale) };
}

/** @type {(locale: string, given: Messages) => void} */
export function useMessages(locale, given) {
  [rules, messages] = [rulesOf(locale), given];
}

/** For `Intl`. */
export const tag = () => rules.locale;

/** @type {(pattern: Pattern, args: Args, language: typeof rules) => (string | Node)[]} */
function resolve(pattern, args, language) {
  if (typeof pattern === 'string') return [pattern];
  if (Array.isArray(pattern)) return pattern.flatMap((part) => resolve(part, args, language));
  const value = args[pattern.$];
  if ('cases' in pattern) {
    const keys = [String(value), typeof value === 'number' ? language.plurals.select(value) : ''];
    return resolve(pattern.cases[keys.find((key) => Object.hasOwn(pattern.cases, key)) ?? pattern.else], args, language);
  }
  return [typeof value === 'number' ? language.numbers.format(value) : value && typeof value === 'object' ? value : String(value ?? '')];
}

/** @type {(id: string, args?: Args) => (string | Node)[]} */
function word(id, args = {}) {
  return id in messages.own ? resolve(messages.own[id], args, rules) : resolve(messages.english[id] ?? id, args, ENGLISH);
}

/** For a message that has an element among its arguments. Its own words only ever become text. */
export const rich = word;

/** @type {(id: string, args?: Args) => string} */
export const t = (id, args) => word(id, args).join('');

/** @typedef {{ id: string, args: [name: string, value: Arg][] }} Message As the engine gives it. Its page must ask for all of the coach's. */
/** @typedef {string | number | Message | Arg[]} Arg */

/** @type {(arg: Arg) => string | number} */
function wordArg(arg) {
  if (!Array.isArray(arg)) return typeof arg === 'object' ? wordMessage(arg) : arg;
  const [first = '', ...others] = arg.map(wordArg);
  if (others.length < 2) return others.length === 0 ? first : t('list-end', { first, last: others[0] });
  return t('list-start', { first, rest: wordArg(others) });
}

/** @type {(message: Message) => string} */
export const wordMessage = ({ id, args }) => word(id, Object.fromEntries(args.map(([name, arg]) => [name, wordArg(arg)]))).join('');

/** @typedef {(...parts: unknown[]) => string} Joiner It leaves out the parts that are empty or false. */

/** Whole sentences, one after another. @type {Joiner} */
export const sentences = (...parts) => parts.filter(Boolean).map(String).reduce((first, second) => (first ? t('two-sentences', { first, second }) : second), '');

/** Separate facts, as in a label. @type {Joiner} */
export const facts = (...parts) => parts.filter(Boolean).map(String).reduce((first, second) => (first ? t('two-facts', { first, second }) : second), '');

/** About as many Latin letters as take the same room, and the same time to read. @param {string} text */
export const widthOf = (text) => text.replace(/[\u2e80-\ud7ff\uff00-\uff60]/g, 'mm').length;

const block = globalThis.document?.getElementById('messages');
if (block) useMessages(document.documentElement.lang, JSON.parse(block.textContent ?? ''));
