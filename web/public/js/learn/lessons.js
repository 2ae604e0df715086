// The positions on the help pages, and what each says as it is played. Tests hold every claim to the rules.

import { t } from '../locale.js';

/**
 * @typedef {object} Lesson
 * @property {string} rows The squares of a 6×6 board, with dark to move.
 * @property {Record<string, string>} remarks By the moves played so far, so the empty key sets the task.
 */

/** @type {Record<string, Lesson>} */
export const LESSONS = {
  outflank: {
    rows: '------ ------ --OX-- --XO-- ------ ------',
    remarks: { '': t('try-outflank') },
  },
  lines: {
    rows: '------ -X-X-- --OO-- XOO-O- ------ ------',
    remarks: {
      '': t('try-lines'),
      d4: t('try-lines-done'),
    },
  },
  pass: {
    rows: 'XXXXX- OXX-O- OXXOXX OXOXXX O-XXXX OXXXXX',
    remarks: {
      '': t('try-pass'),
      d2: t('try-pass-done'),
    },
  },
  end: {
    rows: 'XXOOOO OXOOOO OOXXOO OOOXOO OOOOXX -OOOOX',
    remarks: {
      '': t('try-end'),
      a6: t('try-end-done'),
    },
  },
  corner: {
    rows: '-OOX-- -XOXX- --XOO- --XXO- ----O- ------',
    remarks: {
      '': t('try-corner'),
      a1: t('try-corner-done'),
    },
  },
  beside: {
    rows: '------ --OOX- -OOX-- OOXO-- -XX--- ------',
    remarks: {
      '': t('try-beside'),
      b2: t('try-beside-reply'),
      'b2 a1': t('try-beside-done'),
    },
  },
  wedge: {
    rows: '-O-O-- --OO-- -XXOO- --XO-- --OX-- ------',
    remarks: {
      '': t('try-wedge'),
      c1: t('try-wedge-done'),
    },
  },
  mobility: {
    rows: '------ --X-O- --XO-- -XOO-- XO---- -O----',
    remarks: {
      '': t('try-mobility'),
      e3: t('try-mobility-many'),
      e4: t('try-mobility-one'),
      'e4 b3': t('try-mobility-done'),
    },
  },
  greed: {
    rows: '-OOOO- OOOOOO OOXOOO OOOOOO OOOOOO -OOOO-',
    remarks: { '': t('try-greed') },
  },
};
