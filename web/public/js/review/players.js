// The two players: their names, their discs on the board, and the discs that their moves lost.

import { find, setAttribute, setText } from '../dom.js';
import { colourName } from '../game/wording.js';
import { t } from '../locale.js';
import { playerName } from '../names.js';
import { count, isOver, opposite } from '../rules.js';
import { discsLost } from './judgement.js';

/** @import { Position } from '../rules.js' */
/** @import { Verdict } from './judgement.js' */
/** @import { Subject } from './study.js' */

/** @type {(root: HTMLElement, game: Subject, position: Position, verdicts: Verdict[]) => void} */
export function showPlayers(root, { names, mine, moves }, position, verdicts) {
  const first = mine ?? 'dark';
  const over = isOver(position);
  [first, opposite(first)].forEach((colour, index) => {
    const panel = root.children[index];
    const onBoard = count(position, colour);
    const lost = `${t('discs-lost', { discs: discsLost(verdicts, colour) })}${verdicts.length < moves.length ? '…' : ''}`;
    setAttribute(panel, 'data-colour', colour);
    panel.toggleAttribute('data-active', !over && colour === position.turn);
    setText(find('.swatch', panel), String(onBoard));
    setAttribute(find('.swatch', panel), 'aria-label', t('player-discs', { colour, discs: onBoard }));
    setText(find('.name', panel), playerName(names[colour] ?? colourName(colour)));
    setText(find('.lost', panel), verdicts.length > 0 ? lost : '');
    find('.tag', panel).hidden = colour !== mine;
  });
}
