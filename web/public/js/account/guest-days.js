// Says how long this site keeps a guest's games, which is its operator's choice.

import { find, setText } from '../dom.js';
import { t } from '../locale.js';
import { followSession, lastSession } from '../net/session.js';
/** @import { Session } from '../net/shapes.js' */

const words = find('#guest-days');
const unknown = words.textContent ?? '';

/** @param {Session | null} session */
function show(session) {
  const days = session?.guest_days;
  setText(words, days ? t('days', { days }) : unknown);
}

show(lastSession());
followSession(show);
