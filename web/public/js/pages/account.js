// The account page: sanctions, a name, a handle, signing out, being a bot, the download of one's data, and deletion.

import '../account/push-switch.js';
import { explainOutage, failure, invite, loading } from '../account/states.js';
import { find, make, setAttribute, setText } from '../dom.js';
import { t } from '../locale.js';
import { tellSanction } from '../moderation/wording.js';
import { playerName } from '../names.js';
import { Refusal, call, fetchAccount } from '../net/api.js';
import { followConduct } from '../net/conduct.js';
import { declareProgram, followSession, lastSession, leave, rename, renewSession } from '../net/session.js';
import { ask } from '../question.js';

/** @import { Session } from '../net/shapes.js' */

const DOUBT_MS = 3000;

const field = /** @type {HTMLInputElement} */ (find('#name'));
const handleField = /** @type {HTMLInputElement} */ (find('#handle'));
const deleteDialog = /** @type {HTMLDialogElement} */ (find('#delete-dialog'));
const farewell = find('#farewell');
let shownName = '';
let shownHandle = '';
/** An account whose deletion got no answer. */
let inDoubt = '';

/** @param {Session} session */
function show(session) {
  const [name, { account, program }] = [playerName(session.player.name), session.player];
  find('#state').replaceChildren();
  find('#settings').hidden = false;
  for (const part of document.querySelectorAll('[data-for]')) {
    part.toggleAttribute('hidden', part.getAttribute('data-for') !== (account ? 'account' : 'guest'));
  }
  for (const part of document.querySelectorAll('.my-name')) setText(part, name);
  // A name that is being typed outlasts news from another device.
  if (field.value === shownName || document.activeElement !== field) field.value = name;
  shownName = name;
  setText(find('#program-help'), program ? t('account-is-program') : t('account-program-help'));
  find('#declare').hidden = Boolean(program);
  invite(session);
  if (account) showHandle(session.player.id);
  if (account) setText(farewell, '');
  else deleteDialog.close();
}

/** @param {string} id */
async function showHandle(id) {
  find('#my-profile').setAttribute('href', `/@${id}`);
  const { handle } = await call(`profiles/${id}`, {}, 2).catch(() => ({ handle: shownHandle }));
  if (handleField.value === shownHandle) handleField.value = handle;
  shownHandle = handle;
}

async function saveHandle() {
  shownHandle = handleField.value;
  const { player } = await call('me/handle', { method: 'PUT', body: JSON.stringify({ handle: shownHandle }) });
  await showHandle(player.id);
  return t('account-handle-saved', { address: `${location.origin}/@${shownHandle}` });
}

async function settleDoubt() {
  const account = inDoubt && (await fetchAccount(inDoubt).catch(() => null));
  if (!account) return;
  inDoubt = '';
  setText(find('#deleting .outcome'), account.deleted ? '' : t('account-not-deleted'));
  if (!account.deleted) return;
  await renewSession().catch(() => {});
  sayFarewell(t('account-deleted'));
}

function start() {
  find('#state').replaceChildren(loading(t('account-loading')));
  renewSession().catch((error) => find('#state').replaceChildren(failure(t('account-failed'), error, start)));
}

/**
 * Does what a section's button asks, once at a time, and says there how it went.
 * @type {(selector: string, action: () => Promise<string | void>) => Promise<boolean>}
 */
async function act(selector, action) {
  const section = find(selector);
  const outcome = find('.outcome', section);
  // What is asked while the account is being left would reach the server as a guest's.
  if ([section, find('#leaving'), find('#deleting')].some((part) => part.ariaBusy)) return true;
  section.ariaBusy = 'true';
  setText(outcome, '');
  let [sentence, failed] = ['', false];
  try {
    sentence = (await action()) ?? '';
  } catch (error) {
    [sentence, failed] = [explainOutage(error), true];
    if (error instanceof Refusal && error.code === 'unauthorized') {
      const session = await renewSession().catch(() => null);
      if (session && !session.player.account) sayFarewell(t('account-already-out'));
    }
  }
  section.ariaBusy = null;
  outcome.toggleAttribute('data-failed', failed);
  setText(outcome, sentence);
  return !failed;
}

/** The button that was pressed has gone, so the focus moves to the news. @param {string} sentence */
function sayFarewell(sentence) {
  setText(farewell, sentence);
  farewell.focus();
}

/** @type {(button: string, section: string, action: () => Promise<string>) => void} */
function leaveBy(button, section, action) {
  find(button).addEventListener('click', () => act(section, () => action().then(sayFarewell)));
}

/** @type {(error: unknown) => boolean} */
const mayHaveWorked = (error) => !(error instanceof Refusal) || error.isRepeat;

async function signOutEverywhere() {
  try {
    await leave('me/sessions');
    return t('signed-out-everywhere');
  } catch (error) {
    const session = mayHaveWorked(error) && (await renewSession(1).catch(() => null));
    if (!session || session.player.account) throw error;
    return t('signed-out-unsure');
  }
}

/** An answer can be lost, so after any failure the server is asked what became of the account. */
async function deleteAccount() {
  const id = lastSession()?.player.id ?? '';
  try {
    await leave('me');
  } catch (error) {
    const account = await fetchAccount(id).catch(() => {
      inDoubt = id;
      throw new Refusal({ code: 'unknown', message: t('account-delete-unsure') });
    });
    if (!account?.deleted) throw error;
    await renewSession().catch(() => {});
  }
  return t('account-deleted');
}

/** A made-up name that is saved as it stands stays one, and so is still shown in each reader's language. */
function typedName() {
  const [typed, stored] = [field.value.trim(), lastSession()?.player.name ?? ''];
  return typed === playerName(stored) ? stored : typed;
}

/** Fetched rather than linked, so that a refusal becomes a sentence and not a broken file. */
async function download() {
  const response = await fetch('/api/v1/me/data');
  if (!response.ok) throw new Refusal(await response.json());
  const link = Object.assign(document.createElement('a'), { download: 'outflank-data.json' });
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  return t('account-downloaded');
}

find('#naming form').addEventListener('submit', async (event) => {
  event.preventDefault();
  const saved = await act('#naming', () => rename(typedName()).then(() => t('account-name-saved')));
  setAttribute(field, 'aria-invalid', saved ? null : 'true');
});
find('#handling form').addEventListener('submit', async (event) => {
  event.preventDefault();
  setAttribute(handleField, 'aria-invalid', (await act('#handling', saveHandle)) ? null : 'true');
});
find('#declare').addEventListener('click', async () => {
  const question = { title: [t('account-declare-question')], detail: [t('account-declare-cost')], no: t('cancel'), yes: t('account-declare') };
  if (await ask(question)) act('#declaring', () => declareProgram().then(() => t('account-declared')));
});
find('#download').addEventListener('click', () => act('#data', download));
find('#delete').addEventListener('click', () => deleteDialog.showModal());
leaveBy('#sign-out', '#leaving', () => leave('session').then(() => t('signed-out-here')));
leaveBy('#sign-out-everywhere', '#leaving', signOutEverywhere);
leaveBy('#confirm-delete', '#deleting', deleteAccount);

// Someone who left a table to choose a name needs the way back to it.
const from = new URLSearchParams(location.search).get('from') ?? '';
if (/^\/t\/[\w-]+$/.test(from)) Object.assign(find('#back'), { href: from, hidden: false });
setInterval(settleDoubt, DOUBT_MS);
start();
followSession(show);
followConduct(({ sanctions }) => {
  find('#sanctions').hidden = sanctions.length === 0;
  find('#sanctions div').replaceChildren(...sanctions.map(tellSanction).flatMap(({ title, detail }) => [make('h2', {}, title), make('p', {}, detail)]));
});
