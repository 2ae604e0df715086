// The corner of each page that shows an account's name, or offers a guest the way to sign in.

import { find, make } from '../dom.js';
import { t } from '../locale.js';
import { nameNode } from '../names.js';
import { followSession, lastSession, renewSession } from '../net/session.js';
import { signInButton, tellOutcome } from './sign-in.js';

/** @import { Session } from '../net/shapes.js' */

const badge = find('.badge');
/** The copy saved for offline use is shown only when there is no server to ask. */
const offline = import.meta.url.includes('/saved/') || !navigator.onLine;
const button = signInButton();

/** @param {Session | null} session */
function show(session) {
  if (session?.player.account) {
    const { name } = session.player;
    badge.replaceChildren(make('a', { class: 'me', href: '/account', title: t('your-account') }, nameNode(name)));
  } else if (!session?.sign_in || offline) badge.replaceChildren();
  else if (!button.isConnected) badge.replaceChildren(button);
}

tellOutcome();
show(lastSession());
followSession(show);
// If the server does not answer, its last answer stands.
if (!offline) renewSession(1).catch(() => {});
