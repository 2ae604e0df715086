// The next tournaments, on the home page.

import { find } from '../dom.js';
import { call } from '../net/api.js';
import { useStylesheet } from '../stylesheet.js';

/** @import { Summary } from './shapes.js' */

const MOST = 2;

/** The player's own come first, and then the site's. Most days have none, and then nothing more is fetched. */
export async function showNext() {
  /** @type {{ listed: Summary[], mine: Summary[] }} */
  const { listed, mine } = await call('tournaments', {}, 1);
  const wanted = [...mine, ...listed.filter(({ organiser }) => !organiser), ...listed.filter(({ starts_at: start }) => start)];
  const next = [...new Map(wanted.filter(({ status }) => status !== 'finished').map((each) => [each.id, each])).values()].slice(0, MOST);
  if (next.length === 0) return;
  const [{ summaryRow }] = await Promise.all([import('./wording.js'), useStylesheet('/css/tournament-list.css')]);
  find('#events ul').replaceChildren(...next.map(summaryRow));
  find('#events [hidden]').hidden = false;
}
