// Ways out for a game: its transcript, a link to the position, and files.

import { sharedLink } from '../address.js';
import { find, setText } from '../dom.js';
import { t } from '../locale.js';
import { copy, offerShareSheet } from '../sharing.js';
import { addressOf } from './address.js';
import { toast } from './announcer.js';
import { flaggedOf, lineOf, resignerOf, transcriptOf } from './study.js';

/** @import { Study } from './study.js' */

/**
 * A line that was only tried is nobody's game, so it goes without names or a result.
 * @type {(study: Study, format: string) => string}
 */
export function downloadOf(study, format) {
  const { game, branch } = study;
  const { size, start, moves } = lineOf(study);
  const { table } = game;
  const times = table?.clock && { seconds: table.clock.seconds, increment: table.clock.increment, move_ms: table.move_ms?.join(), result: flaggedOf(game) && `${flaggedOf(game)}_timed_out` };
  const facts = branch ? {} : { ...game.names, ...game.details, ...times, resigned: table && resignerOf(game), at: table?.active_at };
  const fields = Object.entries({ size, start, moves: moves.join(''), ...facts }).filter(([, value]) => value);
  return `/api/v1/records/game.${format}?${new URLSearchParams(fields.map(([name, value]) => [name, String(value)]))}`;
}

/** @param {() => Study} current */
export function offerSharing(current) {
  const dialog = /** @type {HTMLDialogElement} */ (find('#share-dialog'));
  const [link, transcript, spare] = ['#link', '#transcript', '#spare'].map((id) => /** @type {HTMLInputElement} */ (find(id)));
  const status = find('[role="status"]', dialog);

  function open() {
    const study = current();
    link.value = sharedLink(addressOf(study));
    transcript.value = transcriptOf(lineOf(study));
    for (const format of ['pgn', 'ggf']) find(`#${format}`).setAttribute('href', downloadOf(study, format));
    setText(status, study.branch ? t('share-holds-line') : '');
    dialog.showModal();
  }

  /** @type {(button: HTMLElement, field: HTMLInputElement) => Promise<boolean>} */
  async function copyFrom(button, field) {
    const copied = await copy(field);
    if (copied) button.focus();
    return copied;
  }

  find('#share').addEventListener('click', open);
  for (const [field, copied, uncopied] of /** @type {const} */ ([
    [link, t('share-link-copied'), t('copy-link-by-hand')],
    [transcript, t('share-transcript-copied'), t('copy-transcript-by-hand')],
  ])) {
    const button = find(`#copy-${field.id}`);
    field.addEventListener('focus', () => field.select());
    button.addEventListener('click', async () => {
      if (!field.value) return setText(status, t('share-no-moves'));
      setText(status, (await copyFrom(button, field)) ? copied : uncopied);
    });
  }
  find('#copy').addEventListener('click', async () => {
    spare.value = transcriptOf(lineOf(current()));
    if (!spare.value) return toast(t('share-no-moves'));
    if (await copyFrom(find('#copy'), spare)) return toast(current().branch ? t('share-line-copied') : t('share-moves-copied'));
    open();
    transcript.focus();
    setText(status, t('copy-transcript-by-hand'));
  });
  offerShareSheet(find('#send'), t('share-title'), link);
}
