// What the server says about puzzles, mistakes and openings.

/** @typedef {{ rating: { value: number, provisional: boolean }, solved: number, run: number, best_run: number, days: number }} Solver */
/** @typedef {{ id: string, position: string, rating: number, themes: string[], daily: boolean, result: 'failed' | 'solved_later' | 'solved' | null, me: Solver | null }} Puzzle */
/** @typedef {{ due: { position: string, played: string }[], later: number, next_at: number | null }} Mistakes */
/** @typedef {{ square: string, score: number, book: boolean, name: string | null, games: number, dark: number, draws: number, light: number }} ExploredMove */
/** @typedef {{ name: string | null, book: boolean, moves: ExploredMove[] }} Explored Best first. */
/** @typedef {{ id: string, name: string, moves: string }} NamedOpening */

export {};
