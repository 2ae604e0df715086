// The page that verifies a game, and shows its working step by step.

import { find, isComposing, make, setText } from '../dom.js';
import { rich, t, tag } from '../locale.js';
import { nameNode } from '../names.js';
import { recall } from '../storage.js';
import { verify } from '../verify/checks.js';
import { fetchOpenings, recordFrom, textOf } from '../verify/record.js';
import { checkWithSite } from '../verify/site.js';

/** @import { View } from '../net/shapes.js' */
/** @import { Finding } from '../verify/checks.js' */

const field = /** @type {HTMLTextAreaElement} */ (find('#game'));
const picker = /** @type {HTMLInputElement} */ (find('#file'));
const save = /** @type {HTMLAnchorElement} */ (find('#save'));
const report = find('#report');
let latest = 0;

/** @param {Promise<string> | string} given */
async function check(given) {
  const attempt = (latest += 1);
  report.hidden = true;
  setText(find('#problem'), '');
  try {
    const view = await recordFrom(await given);
    const findings = verify(view, recall('tables').find((note) => note.id === view.id), view.opening ? await fetchOpenings() : '');
    if (findings.every(({ outcome }) => outcome !== 'failed')) findings.push(await checkWithSite(view));
    if (attempt === latest) show(view, findings);
  } catch (error) {
    if (attempt === latest) setText(find('#problem'), /** @type {Error} */ (error).message);
  }
}

/** @type {(view: View, findings: Finding[]) => void} */
function show(view, findings) {
  const fault = findings.find((finding) => finding.outcome === 'failed');
  const unchecked = findings.flatMap((finding) => finding.unchecked ?? []);
  report.dataset.outcome = fault ? 'failed' : unchecked.length > 0 ? 'partial' : 'passed';
  const verdict = unchecked.length > 0 ? t('verify-partial', { unchecked: unchecked.reduce((one, other) => t('two-unchecked', { first: one, second: other })) }) : t('verify-passed');
  setText(find('#verdict'), fault ? t('verify-failed', { check: fault.name.toLocaleLowerCase(tag()) }) : verdict);
  const [first, second] = view.seats.map((seat) => nameNode(String(seat?.name)));
  find('#players').replaceChildren(...rich('verify-players', { first, second, size: view.size }));
  find('#findings').replaceChildren(...findings.map(item));
  URL.revokeObjectURL(save.href);
  save.href = URL.createObjectURL(new Blob([JSON.stringify(view, null, 2)], { type: 'application/json' }));
  save.download = `outflank-${view.id}.json`;
  const line = { size: String(view.size), ...(view.start && { start: view.start }), moves: view.moves.join('') };
  find('#review-game').setAttribute('href', `/review?table=${encodeURIComponent(view.id)}#${new URLSearchParams(line)}`);
  find('#review-game').hidden = Boolean(fault);
  report.hidden = false;
  find('#verdict').focus();
}

/** @param {Finding} finding */
function item({ name, outcome, sentence, working }) {
  const values = working.flatMap(([label, value]) => [make('dt', {}, label), make('dd', {}, value)]);
  return make(
    'li',
    { 'data-outcome': outcome },
    make('h3', {}, name, make('span', { class: 'unseen' }, t('check-outcome', { outcome }))),
    make('p', {}, sentence),
    values.length > 0 ? make('dl', {}, ...values) : '',
  );
}

/** @param {File | undefined} file */
function checkFile(file) {
  if (!file) return;
  field.value = '';
  picker.value = '';
  check(textOf(file));
}

find('#verify').addEventListener('submit', (event) => {
  event.preventDefault();
  check(field.value);
});
field.addEventListener('keydown', (event) => {
  if (event.key !== 'Enter' || event.shiftKey || isComposing(event)) return;
  event.preventDefault();
  check(field.value);
});
picker.addEventListener('change', () => checkFile(picker.files?.[0]));
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  checkFile(event.dataTransfer.files[0]);
});

const linked = new URLSearchParams(location.search).get('table');
if (linked) check((field.value = linked));
