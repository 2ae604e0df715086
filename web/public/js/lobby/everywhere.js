// What any page does once it has loaded: be listed as online, be in the player's rooms, and show challenges.

import '../chat/rooms.js';
import './challenges.js';
import './presence.js';
