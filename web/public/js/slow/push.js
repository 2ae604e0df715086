// This browser's subscription to Web Push. It belongs to the player who asked for it.

import { t } from '../locale.js';
import { Refusal, call } from '../net/api.js';
import { lastSession } from '../net/session.js';
import { recall, remember } from '../storage.js';

/** @import { Player } from '../net/shapes.js' */

const RENEWAL_MS = 86_400_000;

export const canPush = () => 'PushManager' in globalThis && Boolean(navigator.serviceWorker?.controller) && Notification.permission !== 'denied';
export const isPushed = () => Boolean(recall('push').player) && canPush() && Notification.permission === 'granted';

/** The browser asks for its permission, so this must follow a press unless that has been given. */
export async function subscribe() {
  if (Notification.permission !== 'granted' && (await Notification.requestPermission()) !== 'granted') throw new Refusal({ code: 'declined', message: t('push-refused') });
  const [{ pushManager }, { key }] = await Promise.all([navigator.serviceWorker.ready, call('push/key', {}, 2)]);
  const ask = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  // One that was made with another key stands in the way.
  const subscription = await ask().catch(async () => {
    await (await pushManager.getSubscription())?.unsubscribe();
    return ask().catch(() => Promise.reject(new Refusal({ code: 'declined', message: t('push-refused') })));
  });
  await call('me/push', { method: 'PUT', body: JSON.stringify(subscription) }, 2);
  const { id, account = false } = lastSession()?.player ?? {};
  remember('push', { player: id, account, at: Date.now() });
}

export async function unsubscribe() {
  remember('push', { at: Date.now() });
  const subscription = await (await navigator.serviceWorker.ready).pushManager.getSubscription();
  if (!subscription) return;
  // If the server misses this, the push service tells it.
  await Promise.all([subscription.unsubscribe(), call('me/push', { method: 'DELETE', body: JSON.stringify(subscription) }, 1).catch(() => {})]);
}

/** A guest's subscription follows them as they sign in, and any other ends when its player leaves. @param {Player} now */
export async function keepSubscription(now) {
  const { player, account, at = 0 } = recall('push');
  if (!isPushed()) return;
  if (player !== now.id && (account || !now.account)) await unsubscribe();
  else if (player !== now.id || Math.abs(Date.now() - at) > RENEWAL_MS) await subscribe();
}
