// Words for a sanction.

import { sentences, t, tag } from '../locale.js';
import { isolate } from '../names.js';

/** @import { Sanction } from '../net/shapes.js' */

const moments = new Intl.DateTimeFormat(tag(), { dateStyle: 'medium', timeStyle: 'short' });

/** @param {number} at */
export const tellTime = (at) => moments.format(at);

/** @type {(sanction: Sanction) => { title: string, detail: string }} */
export const tellSanction = ({ kind, reason, until }) => ({
  title: t('sanction', { kind }),
  detail: sentences(t('sanction-effect', { kind }), until && t('sanction-until', { time: tellTime(until) }), t('sanction-reason', { reason: isolate(reason) })),
});
