// A table's page: joins a table on the server to the game screen, and handles what comes before and after play.

import { find, setText } from '../dom.js';
import { GameScreen } from '../game/screen.js';
import { tellTerms } from '../game/wording.js';
import { explain } from '../net/api.js';
import { openTable } from '../net/session.js';
import { offerInvite } from '../online/invite.js';
import { showProof } from '../online/proof.js';
import { RemoteTable } from '../online/remote-table.js';

/** @import { Game } from '../game/story.js' */
/** @import { Setup, View } from '../net/api.js' */

/** A connection that returns within this time is not worth a banner. */
const BANNER_DELAY_MS = 700;

const id = location.pathname.split('/')[2];
const resignDialog = /** @type {HTMLDialogElement} */ (find('#resign-dialog'));
const again = /** @type {HTMLButtonElement} */ (find('#again'));
/** @type {Setup} */
let nextSetup = { opponent: 'anyone' };
let bannerTimeout = 0;

const gameScreen = new GameScreen((square) => table.move(square));
const table = new RemoteTable(id, {
  onChange: show,
  onRefusal: (reason) => gameScreen.notify(reason),
  onMissing() {
    showCard('missing');
    find('.table').dataset.status = 'missing';
    document.title = 'No such table · Outflank';
  },
  onConnection(online) {
    const banner = find('#offline');
    if (online) {
      clearTimeout(bannerTimeout);
      bannerTimeout = 0;
      banner.hidden = true;
    } else bannerTimeout ||= setTimeout(() => (banner.hidden = false), BANNER_DELAY_MS);
  },
});

/** @type {(view: View, game: Game) => void} */
function show(view, game) {
  const seated = Boolean(game.seats[0]?.mine);
  const playing = view.status === 'playing';
  gameScreen.show(game);
  showCard(cardFor(view, seated));
  setText(find('#host'), view.seats[0]?.name ?? '');
  setText(find('#terms'), tellTerms(game));
  find('#resign').hidden = !(seated && playing);
  find('#own-game').hidden = seated || view.status === 'finished';
  setText(find('.aside'), !playing ? '' : !seated ? 'Both seats are taken, so you are watching.' : view.rated ? 'Rated game' : '');
  showProof(view);
  if (!playing) resignDialog.close();
  nextSetup = seated ? sameAgain(view, game) : { opponent: 'anyone' };
  setText(again, !seated ? 'Play now' : view.opponent === 'friend' ? 'New invite' : 'Play again');
}

/** @type {(view: View, seated: boolean) => string | null} */
function cardFor({ status, opponent, seats }, seated) {
  if (status === 'cancelled') return 'cancelled';
  if (status !== 'waiting' || opponent === 'computer') return null;
  if (opponent === 'anyone') return seated ? 'seeking' : null;
  if (!seats.includes(null)) return null;
  return seated ? 'invite' : 'join';
}

/**
 * Lays one of the page's cards over the board, or none.
 * @param {string | null} name
 */
function showCard(name) {
  for (const card of find('.cards').querySelectorAll('section')) card.hidden = card.dataset.card !== name;
  find('.cards').hidden = name === null;
  find('.board').inert = name !== null;
}

/** @type {(view: View, game: Game) => Setup} */
function sameAgain({ opponent, size, turn_seconds, colours }, { seats: [near, far] }) {
  const level = far?.bot ?? undefined;
  if (opponent === 'anyone') return { opponent, size, level };
  if (opponent === 'friend') return { opponent, size, turn_seconds };
  return { opponent, size, turn_seconds, level, colour: (colours === 'chosen' && near?.colour) || undefined };
}

offerInvite(`${location.origin}/t/${id}`);
find('#sit').addEventListener('click', () => table.sit());
for (const button of document.querySelectorAll('.cancel')) {
  button.addEventListener('click', async () => (await table.cancel()) && location.replace('/'));
}
find('#resign').addEventListener('click', () => resignDialog.showModal());
find('#confirm-resign').addEventListener('click', () => table.resign());
again.addEventListener('click', async () => {
  again.disabled = true;
  try {
    location.assign(`/t/${(await openTable(nextSetup)).id}`);
  } catch (error) {
    gameScreen.notify(explain(error));
    again.disabled = false;
  }
});
addEventListener('pageshow', () => (again.disabled = false));
