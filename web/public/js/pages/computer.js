// A game against a bot on this device: joins the engine in the browser to the game screen.

import { Assistance } from '../coach/assistance.js';
import { startCoach } from '../coach/coach.js';
import { forScreen, gameAskedFor, hasEnded, isSound, positionOf, undo } from '../device/bot-game.js';
import { chooseMove, consult, suggest } from '../device/engine.js';
import { postLater, sendOutbox } from '../device/outbox.js';
import { keepEngine } from '../device/saved.js';
import { find, setText } from '../dom.js';
import { GameScreen } from '../game/screen.js';
import { t } from '../locale.js';
import { explain } from '../net/api.js';
import { formatPosition } from '../rules.js';
import { followOtherTabs, recall, remember } from '../storage.js';

/** @import { DeviceGame } from '../stored-shapes.js' */

const dialog = /** @type {HTMLDialogElement} */ (find('#new-dialog'));
const form = /** @type {HTMLFormElement} */ (find('form', dialog));
const kept = () => [/** @type {DeviceGame} */ (recall('botGame'))].find(isSound);
const asked = [gameAskedFor(new URLSearchParams(location.search))].find((each) => location.search && isSound(each));
history.replaceState(null, '', location.pathname);

/** A game that is replaced while under way joins "My games" as resigned, so that it is not lost. @param {DeviceGame} next */
function begin(next) {
  const before = kept();
  if (before && !hasEnded(before) && before.moves.length > 1) handIn({ ...before, resigned: true });
  remember('botGame', next);
  return next;
}

/** @param {DeviceGame} ended */
function handIn(ended) {
  postLater('me/tables', { ...ended, moves: ended.moves.join(''), ended_at: Date.now() });
  if (navigator.onLine) sendOutbox();
}

/** The home page asks for a game, which never replaces one under way unasked. */
const underWay = [kept()].find((each) => each && !hasEnded(each) && each.moves.length > 1);
let game = asked && (!underWay || asked.moves.length > 0) ? begin(asked) : (kept() ?? begin(gameAskedFor(new URLSearchParams('colour=dark'))));

const gameScreen = new GameScreen((square) => keep({ ...game, moves: [...game.moves, square] }));
const table = {
  undo: () => keep(undo(game)),
  async hint() {
    const [asking, hint] = [game, await suggest(formatPosition(positionOf(game))).catch(showTrouble)];
    return hint && asking === game ? { ...hint, ply: game.moves.length, undos: 0 } : null;
  },
};
find('.table').toggleAttribute('data-coached', game.coach);
const assistance = new Assistance(table, gameScreen, game.coach ? await startCoach(game.key, gameScreen, table.undo, consult) : null);

/** @param {unknown} error */
function showTrouble(error) {
  gameScreen.show({ ...forScreen(game), warning: explain(error) });
}

/** @param {DeviceGame} next */
async function show(next) {
  const [position, ended] = [positionOf((game = next)), hasEnded(game)];
  gameScreen.show(forScreen(game));
  assistance.show(false, !ended);
  setText(find('.aside'), t('device-aside'));
  find('#resign').hidden = ended;
  find('#review').hidden = !ended;
  find('#review').setAttribute('href', `/review#${new URLSearchParams({ size: String(game.size), ...(game.start && { start: game.start }), moves: game.moves.join('') })}`);
  if (ended) return;
  // On the player's turn this only starts the engine, so that a lack of it is told at once.
  const isBots = position.turn !== game.colour;
  const square = await chooseMove(formatPosition(position), isBots ? game.level : 1, parseInt(game.key.slice(0, 8), 16)).catch(showTrouble);
  if (isBots && square && game === next) keep({ ...game, moves: [...game.moves, square] });
}

/** @param {DeviceGame} next */
function keep(next) {
  remember('botGame', next);
  if (hasEnded(next) && !hasEnded(game)) handIn(next);
  show(next);
}

/** @param {DeviceGame} like */
function offerNewGame(like) {
  for (const name of /** @type {const} */ (['size', 'level', 'colour'])) /** @type {RadioNodeList} */ (form.elements.namedItem(name)).value = String(like[name]);
  /** @type {HTMLInputElement} */ (form.elements.namedItem('coach')).checked = like.coach;
  find('#under-way').hidden = hasEnded(game) || game.moves.length <= 1;
  dialog.showModal();
}

for (const selector of ['#new', '#again']) find(selector).addEventListener('click', () => offerNewGame(game));
find('#confirm-new').addEventListener('click', () => {
  const next = gameAskedFor(new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)])));
  begin(next);
  // The coach belongs to one game.
  location.reload();
});
find('#resign').addEventListener('click', () => /** @type {HTMLDialogElement} */ (find('#resign-dialog')).showModal());
find('#confirm-resign').addEventListener('click', () => hasEnded(game) || keep({ ...game, resigned: true }));
followOtherTabs('botGame', () => (kept()?.key === game.key ? show(kept() ?? game) : location.reload()));
addEventListener('online', () => show(game));
keepEngine(game.size);
show(game);
if (asked && game !== asked) offerNewGame(asked);
