// Stands at the address of a page that could not be reached, so reloading tries that page again.

import { find } from '../dom.js';

const retry = () => (location.pathname === '/offline' ? location.replace('/') : location.reload());

find('#retry').addEventListener('click', retry);
addEventListener('online', retry);
