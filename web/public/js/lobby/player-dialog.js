// What can be done about another player: challenge them, choosing the terms, watch, block or report them.

import { keepChoices, setupFrom } from '../choices.js';
import { find, setText } from '../dom.js';
import { tellTerms } from '../game/terms.js';
import { t } from '../locale.js';
import { plainName, playerName } from '../names.js';
import { explain } from '../net/api.js';
import { lastSession, openTable } from '../net/session.js';
import { recall, remember } from '../storage.js';
import { block, isBlocked, unblock } from './blocks.js';
import { accept, showChallenge } from './challenges.js';
import { announce } from './notices.js';

/** @import { Subject } from '../moderation/report.js' */
/** @import { Player } from '../net/shapes.js' */

const NAMES_KEPT = 20;

const dialog = /** @type {HTMLDialogElement} */ (find('#player-dialog'));
const form = /** @type {HTMLFormElement} */ (find('#challenge'));
const problem = find('.problem', form);
/** @type {Player} */
let chosen = { id: '', name: '' };
/** @type {Subject | undefined} */
let met;
let onRemove = () => {};

/**
 * @param {Player & { playing?: boolean, table?: string }} player With a game of theirs that may be watched.
 * @param {{ subject?: Subject, remove?: () => void }} [where] `remove` takes them out of the room in which they were met.
 */
export function openPlayer({ id, name, account, playing, table }, { subject, remove } = {}) {
  if (form.ariaBusy) return;
  [chosen, met] = [{ id, name, account }, subject];
  onRemove = remove ?? onRemove;
  form.toggleAttribute('data-guest', !account);
  Object.assign(find('#to-profile'), { href: `/@${id}`, hidden: !account || location.pathname.startsWith('/@') });
  Object.assign(find('#to-watch'), { href: `/t/${table}`, hidden: !table });
  find('#remove').hidden = !remove;
  setText(find('bdi', dialog), playerName(name));
  setText(find('#player-note'), playing ? t('challenge-playing') : t('challenge-time'));
  setText(find('#block'), isBlocked(id) ? t('unblock') : t('block'));
  setText(problem, '');
  dialog.showModal();
}

/** Says whether the page is on its way to a table. */
async function challenge() {
  const setup = { ...setupFrom(form), player: chosen.id };
  const view = await openTable(setup);
  if (view.seats[0]?.player === lastSession()?.player.id) {
    const earlier = recall('challenged').filter(({ id }) => id !== chosen.id);
    if (!chosen.account) remember('challenged', [{ id: chosen.id, name: chosen.name }, ...earlier].slice(0, NAMES_KEPT));
    location.assign(`/t/${view.id}`);
    return true;
  }
  // They challenged first, and the table is theirs. Other terms than these need an answer of their own.
  const agreed = tellTerms(view) === tellTerms({ size: 8, ...setup });
  if (agreed) await accept(view);
  else showChallenge(view, true);
  return agreed;
}

async function toggleBlock() {
  const { id, name } = chosen;
  await (isBlocked(id) ? unblock(id) : block(chosen));
  announce(t('block-done', { blocked: isBlocked(id), name: plainName(name) }));
  return false;
}

/** @param {() => Promise<boolean>} step Says whether it leaves the page. */
async function take(step) {
  if (form.ariaBusy) return;
  form.ariaBusy = 'true';
  setText(problem, '');
  try {
    if (await step()) return;
    dialog.close();
  } catch (error) {
    setText(problem, explain(error));
  }
  form.ariaBusy = null;
}

keepChoices(form);
form.addEventListener('submit', (event) => {
  event.preventDefault();
  take(challenge);
});
find('#block').addEventListener('click', () => take(toggleBlock));
find('#report').addEventListener('click', () => take(async () => {
  const { openReport } = await import('../moderation/report.js');
  dialog.close();
  await openReport(chosen, met);
  return false;
}));
find('#remove').addEventListener('click', () => {
  dialog.close();
  onRemove();
});
find('#never-mind').addEventListener('click', () => dialog.close());
// The back button can bring this page back just as it was left.
addEventListener('pageshow', ({ persisted }) => {
  if (!persisted) return;
  form.ariaBusy = null;
  dialog.close();
});
