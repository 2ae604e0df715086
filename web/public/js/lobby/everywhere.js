// What any page does once it has loaded: be listed as online, be in the player's rooms, show challenges and sanctions, keep a seek, count slow games, answer a tournament's call, and lead back to a running game.

import '../chat/rooms.js';
import '../moderation/news.js';
import { followSession } from '../net/session.js';
import '../slow/turns.js';
import { recall } from '../storage.js';
import '../tournament/calls.js';
import './challenges.js';
import { offerRunningGame } from './game-notices.js';
import './presence.js';
import './seek.js';

if (!document.querySelector('.way-back')) followSession(({ player }) => offerRunningGame(player.id));
followSession(({ player }) => recall('push').player && import('../slow/push.js').then(({ keepSubscription }) => keepSubscription(player)).catch(() => {}));
