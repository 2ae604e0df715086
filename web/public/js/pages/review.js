// The review page: whatever its address holds is shown, be that a game, a table, or nothing yet.

import { blank, failure, loading } from '../account/states.js';
import { find, make, setText } from '../dom.js';
import { sentences, t } from '../locale.js';
import { isolate, plainName } from '../names.js';
import { Refusal, fetchTable, isUnfinished } from '../net/api.js';
import { BadAddress, addressOf, gameIn, studyIn } from '../review/address.js';
import { Intake } from '../review/intake.js';
import { offerPlayingOn } from '../review/play-on.js';
import { ensureSession } from '../review/requests.js';
import { ReviewScreen } from '../review/screen.js';
import { offerSettingUp } from '../review/set-up.js';
import { offerSharing } from '../review/share.js';
import { atTheEnd, subjectAt, subjectOf } from '../review/study.js';
import { Trail } from '../review/trail.js';

/** @import { Study, Subject } from '../review/study.js' */

const TITLE = t('review-a-game');

let study = atTheEnd(subjectOf({ size: 8, start: null, moves: [] }));
/** An answer that comes for an earlier address is dropped. */
let latest = 0;

const trail = new Trail(followAddress);
const intake = new Intake(open);
const reviewScreen = new ReviewScreen((next) => {
  // Back undoes a disc, or the dropping of a line, but not each step.
  const changed = next.branch !== study.branch || next.game !== study.game;
  trail[changed ? 'push' : 'replace'](addressOf(next));
  reviewScreen.show((study = next));
});

/** @param {string} address */
function open(address) {
  trail.push(address);
  followAddress();
}

/** @type {(view: 'intake' | 'state' | 'study', title: string) => void} */
function turnTo(view, title) {
  const before = document.body.dataset.view;
  document.body.dataset.view = view;
  document.title = t('page-title', { title });
  for (const section of find('main').children) section.toggleAttribute('hidden', section.id !== view);
  if (view !== 'study') reviewScreen.close();
  // What had the focus has just been hidden.
  if (before && before !== view) find(`#${view} [data-arrival]`).focus({ preventScroll: true });
}

/** @param {HTMLElement} panel */
function showState(panel) {
  find('#state > div').replaceChildren(panel);
  turnTo('state', TITLE);
}

/** @type {(title: string, sentence: string, action?: string, href?: string) => void} */
function refuse(title, sentence, action = t('review-another'), href = '/review') {
  showState(blank(title, sentence, make('a', { class: 'button primary', href }, action)));
}

/** @param {Subject} game */
function showGame(game) {
  study = studyIn(location.hash, game);
  const { dark, light } = game.names;
  const players = (dark || light) && t('two-players-named', { first: plainName(dark ?? t('dark')), second: plainName(light ?? t('light')) });
  const subject = players || isolate(game.details.title ?? '');
  const title = subject ? t('review-of', { subject }) : t('review');
  setText(find('#study h1'), title);
  turnTo('study', title);
  reviewScreen.show(study);
  trail.replace(addressOf(study));
}

/** @type {(id: string, attempt: number) => Promise<void>} */
async function showTable(id, attempt) {
  if (study.game.table?.id === id) return showGame(study.game);
  if (!/^[a-z0-9]{20}$/.test(id)) throw new BadAddress(t('link-bad-table'));
  showState(loading(t('review-loading')));
  const missing = (/** @type {unknown} */ error) => (error instanceof Refusal && error.code === 'not_found' ? null : Promise.reject(error));
  const [table, session] = await Promise.all([fetchTable(id).catch(missing), ensureSession().catch(() => null)]);
  if (attempt !== latest) return;
  if (!table) {
    // A shared link outlives its table, as it holds the moves too.
    const game = gameIn(location.hash);
    if (game) showGame(game);
    else refuse(t('review-missing'), t('review-missing-why'));
  } else if (isUnfinished(table)) refuse(t('review-unfinished'), t('review-unfinished-why'), t('review-to-table'), `/t/${id}`);
  else if (table.status === 'cancelled') refuse(t('review-cancelled'), t('review-cancelled-why'));
  else showGame(subjectAt(table, session?.player.id));
}

async function followAddress() {
  const attempt = (latest += 1);
  // A link in a sentence takes the punctuation after it along.
  const id = new URLSearchParams(location.search).get('table')?.replace(/[^a-z0-9]+$/, '') ?? null;
  intake.abandon();
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  try {
    if (id !== null) return await showTable(id, attempt);
    const game = gameIn(location.hash);
    if (game) showGame(game);
    else turnTo('intake', TITLE);
  } catch (error) {
    if (attempt !== latest) return;
    if (error instanceof BadAddress) refuse(t('link-broken'), sentences(error.message, t('link-cut-short')));
    else showState(failure(t('review-failed'), error, followAddress));
  }
}

// The page stays loaded, so that a file's other games are still listed on coming back.
addEventListener('click', (event) => {
  const link = event.target instanceof Element && event.target.closest('main a[href^="/review"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  open(link.getAttribute('href') ?? '');
});
// Following this link would put its own hash in place of the game.
find('.skip').addEventListener('click', (event) => {
  event.preventDefault();
  find('main > :not([hidden]) [data-arrival]').focus();
});
offerSharing(() => study);
offerPlayingOn(() => study);
offerSettingUp(() => study, open);
followAddress();
