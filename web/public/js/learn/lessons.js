// The positions on the help pages, and what each says as it is played. Tests hold every claim to the rules.

/**
 * @typedef {object} Lesson
 * @property {string} rows The squares of a 6×6 board, with dark to move.
 * @property {Record<string, string>} remarks By the moves played so far, so the empty key sets the task.
 */

/** @type {Record<string, Lesson>} */
export const LESSONS = {
  outflank: {
    rows: '------ ------ --OX-- --XO-- ------ ------',
    remarks: { '': 'Dark to move. Each of the four dots outflanks one light disc. Try one.' },
  },
  lines: {
    rows: '------ -X-X-- --OO-- XOO-O- ------ ------',
    remarks: {
      '': 'Dark to move. Place a disc on d4, and watch three lines turn.',
      d4: 'Four discs in three lines. The one on e4 stays light, since no dark disc closes its line.',
    },
  },
  pass: {
    rows: 'XXXXX- OXX-O- OXXOXX OXOXXX O-XXXX OXXXXX',
    remarks: {
      '': 'Dark has just one move, d2. Play it, and see whose turn comes next.',
      d2: 'Three squares are empty, but light cannot outflank from any. Light passes, and dark moves again.',
    },
  },
  end: {
    rows: 'XXOOOO OXOOOO OOXXOO OOOXOO OOOOXX -OOOOX',
    remarks: {
      '': 'Dark is behind, with 9 discs to 26, and one square is left. Play a6.',
      a6: 'Ten discs flip, the board is full, and dark wins by 20 to 16.',
    },
  },
  corner: {
    rows: '-OOX-- -XOXX- --XOO- --XXO- ----O- ------',
    remarks: {
      '': 'Dark to move. Take the corner, a1.',
      a1: 'The four discs from a1 to d1 are dark for good. Play on, and try to flip one.',
    },
  },
  beside: {
    rows: '------ --OOX- -OOX-- OOXO-- -XX--- ------',
    remarks: {
      '': 'Dark to move. Playing b2 flips four discs, which is tempting. Try it.',
      b2: 'Now light can take a1. No other move would have given up a corner. Play a1 for light.',
      'b2 a1': 'Light has the corner for good, and has turned b2 over as well.',
    },
  },
  wedge: {
    rows: '-O-O-- --OO-- -XXOO- --XO-- --OX-- ------',
    remarks: {
      '': 'Dark to move. Light has left a gap on the top edge. Slip into it at c1.',
      c1: 'Light cannot flip c1 now, and whatever light plays, dark can take a1 next. Try it.',
    },
  },
  mobility: {
    rows: '------ --X-O- --XO-- -XOO-- XO---- -O----',
    remarks: {
      '': 'Dark to move. Play e3 and count light’s dots. Then start again and try e4.',
      e3: 'Light has seven moves to choose from. Start again, and try e4.',
      e4: 'Light has just one move, b3, and has to play it. Play it for light.',
      'e4 b3': 'Light had no move that could guard f1 or a6, so dark can take either corner.',
    },
  },
  greed: {
    rows: '-OOOO- OOOOOO OOXOOO OOOOOO OOOOOO -OOOO-',
    remarks: { '': 'Dark has 1 disc to light’s 31, and will win. Play dark’s moves, in any order you like.' },
  },
};
