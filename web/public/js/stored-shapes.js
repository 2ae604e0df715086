// The shapes of what this browser remembers. It holds only types, so no page fetches it.

/**
 * @typedef {object} TableNote A table at which this browser sat.
 * @property {string} id
 * @property {string} fingerprint As it was shown before the nonce was sent.
 * @property {string} nonce
 * @property {boolean} open Not known to have ended.
 * @property {boolean} [playing] Known to have begun.
 * @property {boolean} shared The seat was an account's, so another device may have sent its nonce first.
 */
/**
 * @typedef {object} CoachedGame
 * @property {string} id The table's.
 * @property {string[]} said
 * @property {string[]} moves
 * @property {import('./net/shapes.js').Note[]} notes
 * @property {boolean} undecided The learner has yet to take the last of these moves back, or play on.
 */
/**
 * @typedef {object} DeviceGame A game against a bot on this device.
 * @property {string} key Random. It seeds the bot, and lets the server tell a repeat.
 * @property {number} size
 * @property {string | null} start
 * @property {string[]} moves
 * @property {number} level
 * @property {import('./rules.js').Colour} colour The player's.
 * @property {boolean} coach
 * @property {boolean} resigned
 */
/**
 * @typedef {object} Remembered
 * @property {Partial<import('./net/shapes.js').Session>} session Who the server last said this browser is. It proves nothing.
 * @property {Record<string, string>} choices The last value of each `FORM.FIELD`, so those ids and names are stored too.
 * @property {TableNote[]} tables Newest first.
 * @property {CoachedGame[]} coached Newest first.
 * @property {{ size?: number, moves?: string[] }} twoPlayers The game on this device.
 * @property {Partial<DeviceGame>} botGame
 * @property {{ id: string, position: string, rating: number, themes: string[] }[]} puzzles For use with no connection, oldest first.
 * @property {{ path: string, body: object }[]} outbox Requests that wait for a connection, oldest first.
 * @property {{ player?: string, account?: boolean, at?: number }} push Whom this browser is notified for, and when that was last renewed or declined.
 * @property {{ code: string, muted: boolean }[]} rooms Rooms that the server has yet to add to the player's.
 * @property {string} openRoom How the code of the one that the lobby shows begins.
 * @property {{ id: string, name: string, account?: boolean }[]} blocked The server's last list.
 * @property {{ id: string, name: string }[]} challenged Guests, newest first. The server has only their ids.
 * @property {number[]} told The times of the sanctions and refunds that the player has seen, newest first.
 * @property {string} theme The board's. `theme.js` reads it too.
 * @property {boolean} sounds
 * @property {boolean} letterKeys Single-character shortcuts are on.
 * @property {boolean} oneTap A tap places a disc without showing it first.
 * @property {boolean} showDots On the legal squares.
 * @property {boolean} showPreviews Of what a move would flip.
 * @property {boolean} showCoordinates
 * @property {boolean} showPhrases An opponent's.
 * @property {boolean} showValues In a review.
 * @property {boolean} hideMe From the list of players online.
 * @property {boolean} watchable Room-mates may watch this player's games.
 */

export {};
