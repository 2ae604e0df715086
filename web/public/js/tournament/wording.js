// Words for a tournament, and the row that stands for one in a list.

import { make } from '../dom.js';
import { tellTerms } from '../game/terms.js';
import { facts, t, tag } from '../locale.js';

/** @import { Outcome, Summary, Tournament } from './shapes.js' */

const HOUR_MS = 3_600_000;
const moments = new Intl.DateTimeFormat(tag(), { weekday: 'short', day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' });
const days = new Intl.DateTimeFormat(tag(), { dateStyle: 'medium' });

/** @param {Summary} tournament */
export const titleOf = ({ name, kind }) => name || t('tournament-unnamed', { kind });

/** @param {Summary} tournament */
export const tellFormat = (tournament) =>
  facts(tournament.kind === 'swiss' ? t('tournament-swiss', { rounds: tournament.rounds }) : t('tournament-arena', { minutes: tournament.minutes }), tellTerms(tournament));

/** As it is read out, and typed. @param {string} id */
export const codeOf = (id) => `${id.slice(0, 5)}-${id.slice(5)}`.toUpperCase();

/** A half is written as players write it. @param {number} points */
export const tellPoints = (points) => (points % 1 ? `${Math.floor(points) || ''}½` : String(points));

/** @param {Outcome | null} result */
export function tellResult(result) {
  if (result?.kind === 'played') return result.score.join('–');
  if (result?.kind === 'forfeit') return result.winner === 'dark' ? '+ −' : result.winner ? '− +' : '− −';
  return t('pairing-state', { state: result?.kind ?? 'playing' });
}

/** @param {number} ms */
function countdown(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${String(minutes).padStart(2, '0')}` : minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Where it has got to, by the server's time. @type {(tournament: Tournament, now: number) => string} */
export function tellProgress({ status, kind, starts_at: start, ends_at: end, next_round_at: next, round, rounds, running, paused, short_of_players: isShort }, now) {
  if (status === 'finished') return t('tournament-finished');
  if (status === 'waiting' && !start) return t('tournament-awaits-organiser');
  if (status === 'waiting' && start) return start - now > HOUR_MS ? t('tournament-starts-at', { time: moments.format(start) }) : t('tournament-starts-in', { time: countdown(start - now) });
  if (kind === 'arena') return t('tournament-time-left', { time: countdown((end ?? now) - now) });
  if (running > 0) return facts(t('tournament-round-of', { round, rounds }), t('tournament-running', { running }), paused && t('tournament-will-pause'));
  if (paused) return t('tournament-paused', { round });
  if (isShort) return t('tournament-short');
  return next ? t('tournament-next-round', { round: round + 1, time: countdown(next - now) }) : t('tournament-round-of', { round, rounds });
}

/** @param {Summary} tournament */
export function summaryRow(tournament) {
  const { id, status, starts_at: start, players, rank } = tournament;
  const when = status === 'playing' ? t('tournament-on-now') : start ? (status === 'waiting' ? moments : days).format(start) : status === 'waiting' ? t('tournament-not-begun') : t('tournament-finished');
  const side = make('span', {}, make('b', { 'data-status': status }, when), make('small', {}, rank ? t('tournament-place-of', { rank, players }) : t('tournament-players', { players })));
  return make('li', {}, make('a', { href: `/tournaments/${id}` }, make('span', {}, make('bdi', {}, titleOf(tournament)), make('small', {}, tellFormat(tournament))), side));
}
