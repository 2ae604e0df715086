// The list of tournaments, and the ways to hold one and to join one by its code.

import { explainOutage } from '../account/states.js';
import { keepChoices, setupFrom } from '../choices.js';
import { find, setText } from '../dom.js';
import { t } from '../locale.js';
import { call, explain, randomToken } from '../net/api.js';
import { followSession, usableSession } from '../net/session.js';
import { summaryRow } from '../tournament/wording.js';

/** @import { Summary } from '../tournament/shapes.js' */

const REFRESH_MS = 20_000;

const form = /** @type {HTMLFormElement} */ (find('#hold'));
const [name, start, code] = ['#title', '#starts', '#code'].map((selector) => /** @type {HTMLInputElement} */ (find(selector)));
/** The same choices, sent twice, hold one tournament. */
let key = randomToken();
let shown = '';

async function load() {
  /** @type {{ listed: Summary[], mine: Summary[] }} */
  const lists = await call('tournaments', {}, 3).catch((error) => void setText(find('#listed .problem'), explainOutage(error)));
  if (!lists) return;
  setText(find('#listed .problem'), '');
  if (shown === (shown = JSON.stringify(lists))) return;
  find('#mine ul').replaceChildren(...lists.mine.map(summaryRow));
  find('#listed ul').replaceChildren(...lists.listed.map(summaryRow));
  find('#mine').hidden = lists.mine.length === 0;
  find('#none').hidden = lists.listed.length > 0;
}

form.addEventListener('input', () => (key = randomToken()));
form.addEventListener('submit', async (event) => {
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = 'true';
  setText(find('.problem', form), '');
  const body = JSON.stringify({ ...setupFrom(form), name: name.value, starts_at: start.value ? new Date(start.value).getTime() : null });
  try {
    await usableSession();
    const { id } = await call('tournaments', { method: 'POST', headers: { 'Idempotency-Key': key }, body });
    location.assign(`/tournaments/${id}`);
  } catch (error) {
    setText(find('.problem', form), explain(error));
    form.ariaBusy = null;
  }
});
find('#by-code').addEventListener('submit', (event) => {
  event.preventDefault();
  // A whole link does as well, and so do full-width letters.
  const id = code.value.normalize('NFKC').toLowerCase().replace(/^.*tournaments\/|[?#/].*$/g, '').replace(/[^a-z0-9]/g, '');
  if (id.length === 10) location.assign(`/tournaments/${id}`);
  else setText(find('#by-code .problem'), t('tournament-code-wrong'));
});
addEventListener('pageshow', ({ persisted }) => {
  [form.ariaBusy, key] = [null, randomToken()];
  if (persisted) load();
});
keepChoices(form);
followSession(load);
setInterval(() => document.hidden || load(), REFRESH_MS);
load();
