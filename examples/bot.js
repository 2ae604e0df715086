// A bot that plays one game, at random.
//
//   node examples/bot.js http://127.0.0.1:8080         plays the computer
//   node examples/bot.js http://127.0.0.1:8080/t/ID    takes the free seat at that table

import { randomBytes } from 'node:crypto';
import { WebSocket } from 'ws';
import { canMove, legalSquares, parseSquare, pass, play, squareName, startPosition } from '../web/public/js/rules.js';

/**
 * @typedef {{ player: string | null, colour: string | null } | null} Seat
 * @typedef {{ size: number, status: string, turn: string | null, moves: string[], seats: Seat[], result: object | null }} View
 */

const link = new URL(process.argv[2] ?? 'http://127.0.0.1:8080');

/** @type {(path: string, headers?: Record<string, string>, body?: object) => Promise<any>} */
async function post(path, headers, body) {
  const response = await fetch(`${link.origin}/api/v1/${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

const { token, player } = await post('guests');
const headers = { Authorization: `Bearer ${token}` };
const table = link.pathname.split('/t/')[1] ?? (await post('tables', headers, { opponent: 'computer' })).id;
const nonce = randomBytes(16).toString('hex');

/**
 * Your own engine goes here. The site's does not help in a running game.
 * @param {View} view
 */
function choose({ size, moves }) {
  let position = startPosition(size);
  for (const move of moves) {
    position = play(position, parseSquare(move, size));
    // A view lists no passes.
    if (!canMove(position)) position = pass(position);
  }
  const legal = legalSquares(position);
  return squareName(legal[Math.floor(Math.random() * legal.length)], size);
}

function connect() {
  const socket = new WebSocket(`${link.origin.replace('http', 'ws')}/api/v1/ws`, { headers });
  /** @param {object} message */
  const send = (message) => socket.send(JSON.stringify({ ...message, table }));
  // Sitting again is harmless and brings the view again, so it is the answer to every mishap.
  const sit = () => send({ type: 'sit', nonce });
  socket.on('open', sit);
  socket.on('error', (error) => console.error(error.message));
  socket.on('close', () => setTimeout(connect, 1000));
  socket.on('message', (text) => {
    const message = JSON.parse(String(text));
    if (message.type === 'error' && ['unavailable', 'rate_limited'].includes(message.code)) setTimeout(sit, 1000);
    else if (message.type === 'error' && !['stale_ply', 'not_playing'].includes(message.code)) throw new Error(message.message);
    if (message.type !== 'table') return;

    const view = /** @type {View} */ (message.table);
    if (view.status === 'finished' || view.status === 'cancelled') {
      console.log(JSON.stringify({ table, result: view.result }));
      process.exit();
    }
    if (view.turn && view.seats.some((seat) => seat?.player === player.id && seat?.colour === view.turn)) {
      send({ type: 'move', ply: view.moves.length, square: choose(view) });
    }
  });
}

connect();
