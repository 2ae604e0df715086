// Turning notifications on and off, on the account page.

import { find, setText } from '../dom.js';
import { t } from '../locale.js';
import { canPush, isPushed, subscribe, unsubscribe } from '../slow/push.js';
import { explainOutage } from './states.js';

const [button, outcome] = [find('#push'), find('#pushing .outcome')];

/** @param {string} [trouble] */
function show(trouble) {
  button.hidden = !canPush();
  setText(button, isPushed() ? t('push-stop') : t('push-yes'));
  setText(outcome, trouble ?? (isPushed() ? t('push-on') : canPush() ? '' : t('push-unable')));
}

button.addEventListener('click', () => (isPushed() ? unsubscribe() : subscribe()).then(() => show(), (error) => show(explainOutage(error))));
navigator.serviceWorker?.addEventListener('controllerchange', () => show());
show();
