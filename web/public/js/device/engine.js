// The engine and the coach on this device. Nothing of them is fetched until they are asked.

import { t, wordMessage } from '../locale.js';
import { Refusal } from '../net/api.js';
import { formatPosition, startPosition } from '../rules.js';

/** @import { Message } from '../locale.js' */
/** @import { Hint, Note } from '../net/shapes.js' */
/** @import { Analysis } from '../review/judgement.js' */
/** @typedef {Omit<Note, 'text'> & { fact: Message | null, lesson: Message | null }} Remark */

/** One size's weights at a time, since each takes some tens of megabytes unpacked. @type {{ size: number, worker: Worker, waiting: Set<() => void> } | null} */
let running = null;

function stop() {
  running?.worker.terminate();
  for (const fail of running?.waiting ?? []) fail();
  running = null;
}

/** @type {(position: string, question: object) => Promise<any>} */
function ask(position, question) {
  const size = Math.sqrt(position.length - 2);
  if (running?.size !== size) {
    stop();
    const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module', name: String(size) });
    worker.onerror = stop;
    running = { size, worker, waiting: new Set() };
  }
  const [{ worker, waiting }, { port1, port2 }] = [running, new MessageChannel()];
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Refusal({ code: 'no_engine', message: t('device-no-engine', { size }) }));
    waiting.add(fail);
    port1.onmessage = ({ data }) => {
      port1.close();
      if (!data) return stop();
      waiting.delete(fail);
      resolve(data.answer);
    };
    worker.postMessage(question, [port2]);
  });
}

/** @type {(position: string, level: number, seed: number) => Promise<string>} */
export const chooseMove = (position, level, seed) => ask(position, { move: { position, level, seed } });

/** @type {(position: string, deep?: boolean) => Promise<Analysis & { line: string[] }>} */
export const analyse = (position, deep) => ask(position, deep ? { deep_values: position } : { values: position });

/** @type {(position: string) => Promise<Omit<Hint, 'ply' | 'undos'>>} */
export async function suggest(position) {
  const { idea, square, reason } = await ask(position, { hint: position });
  return { idea: wordMessage(idea), square, reason: wordMessage(reason) };
}

/** A lesson follows its fact, but leads in advice. @type {(remark: Remark, isAdvice: boolean) => Note} */
function noteOf({ fact, lesson, ...rest }, isAdvice) {
  const [first, second] = (isAdvice ? [lesson, fact] : [fact, lesson]).filter((message) => message !== null).map(wordMessage);
  return { ...rest, text: second ? t('two-sentences', { first, second }) : (first ?? '') };
}

/** @type {import('../coach/coach.js').Consult} */
export async function consult({ size, start, ...rest }) {
  const from = start ?? formatPosition(startPosition(size));
  /** @type {Record<'notes' | 'advice', Remark[]>} */
  const { notes, advice } = await ask(from, { coach: { start: from, ...rest } });
  return { notes: notes.map((remark) => noteOf(remark, false)), advice: advice.map((remark) => noteOf(remark, true)) };
}
