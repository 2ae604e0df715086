// The shapes that moderators are sent. It holds only types, so no page fetches it.

/** @import { Player } from '../net/shapes.js' */
/** @typedef {'rename' | 'mute' | 'unlist' | 'ban' | 'program' | 'close' | 'appoint' | 'dismiss' | 'undo'} Kind */
/** @typedef {{ moves: number, lost: number, expected_lost: number, best: number, expected_best: number, seconds: number, time_spread: number, weight: number }} Evidence */
/** @typedef {{ table: string, at: number, level: number | null, rating: number | null, evidence: Evidence }} Examination */
/** @typedef {{ table: string, size: number, start: string | null, moves: string, move_ms: number[], dark: string | null, light: string | null }} CopiedGame */
/** @typedef {{ handle: string | null, messages: { from: Player, at: number, text: string }[], game: CopiedGame | null, tournament: { id: string, name: string } | null, examinations: Examination[] }} Copies */
/** @typedef {{ id: number, player: Player, reporter: Player | null, reason: string, note: string, at: number, copies: Copies, closed_by: number | null }} Report */
/** @typedef {{ id: number, kind: Kind, player: Player, by: Player | null, reason: string, at: number, until: number | null, undoes: number | null, refunds: number, in_force: boolean, undone: boolean }} Action */
/** @typedef {{ player: Player, handle: string | null, actions: Action[], reports: Report[], examinations: Examination[] }} History */
/** @typedef {{ kind: Kind, player: Player, report?: Report, undoes?: number }} Proposal An action that has yet to be given its reason. */
/** @typedef {(proposal: Proposal) => void} Propose */

export {};
