// Offers notifications at a moment when they are of use, and then not again for a while.

import { post } from '../lobby/notices.js';
import { t } from '../locale.js';
import { recall, remember } from '../storage.js';
import { canPush, isPushed, subscribe } from './push.js';
import { look } from './turns.js';

const REST_MS = 14 * 86_400_000;
let wasOffered = false;

/** @param {string} detail */
export function offerPush(detail) {
  if (wasOffered || !canPush() || isPushed() || Math.abs(Date.now() - (recall('push').at ?? 0)) < REST_MS) return;
  wasOffered = true;
  const actions = [
    { label: t('push-yes'), look: 'primary', run: () => subscribe().then(look) },
    { label: t('push-not-now'), look: 'quiet', run: async () => remember('push', { at: Date.now() }) },
  ];
  post({ key: 'push', title: [t('push-offer')], detail, whole: true, actions });
}
