// Moving a guest from one browser to another: one makes a code, and the other takes it.

import { explainOutage } from '../account/states.js';
import { find, setText } from '../dom.js';
import { t } from '../locale.js';
import { call, fetchMyTables, isUnfinished, randomToken } from '../net/api.js';
import { claimTransfer, followSession, usableSession } from '../net/session.js';
import { ask } from '../question.js';
import { copy } from '../sharing.js';

const [link, given] = ['#link', '#given'].map((selector) => /** @type {HTMLInputElement} */ (find(selector)));
const key = randomToken();
let [isBusy, expiry] = [false, 0];

/** @type {(section: string, work: () => Promise<string>) => Promise<void>} */
async function act(section, work) {
  if (isBusy) return;
  isBusy = true;
  setText(find(`${section} .outcome`), await work().catch(explainOutage));
  isBusy = false;
}

async function give() {
  await usableSession();
  const transfer = await call('me/transfer', { method: 'POST' }, 3);
  link.value = transfer.link;
  find('#transfer img').setAttribute('src', `data:image/svg+xml,${encodeURIComponent(transfer.qr)}`);
  setText(find('#code'), transfer.code);
  find('#transfer').hidden = false;
  find('#code').focus();
  clearTimeout(expiry);
  expiry = setTimeout(() => {
    find('#transfer').hidden = true;
    setText(find('#giving .outcome'), t('move-expired'));
  }, transfer.seconds * 1000);
  return t('move-made', { address: `${location.host}/move`, minutes: transfer.seconds / 60 });
}

async function take() {
  const [{ player }, { tables: own }] = [await usableSession(), await fetchMyTables()];
  const question = { title: [t('move-question')], detail: [player.account ? t('move-signs-out') : t('move-leaves-games')], no: t('cancel'), yes: t('move-take') };
  if ((player.account || own.length > 0) && !(await ask(question))) return '';
  await claimTransfer(given.value.split('#').pop() ?? '', key);
  const running = (await fetchMyTables().catch(() => null))?.tables.find(isUnfinished);
  location.replace(running ? `/t/${running.id}` : '/games');
  return '';
}

function followAddress() {
  const code = location.hash.startsWith('#sign-in=') ? '' : location.hash.slice(1).replace(/\W+$/, '');
  given.value = code || given.value;
  // Someone who came by the link has no use for the other half.
  followSession(({ player }) => (find('#giving').hidden = Boolean(player.account || code)));
}

find('#make').addEventListener('click', () => act('#giving', give));
find('#copy').addEventListener('click', () => act('#giving', async () => ((await copy(link)) ? t('share-link-copied') : t('copy-link-by-hand'))));
find('#taking form').addEventListener('submit', (event) => {
  event.preventDefault();
  act('#taking', take);
});
addEventListener('hashchange', followAddress);
followAddress();
usableSession().catch(() => {});
