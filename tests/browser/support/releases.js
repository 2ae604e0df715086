// Stands between a browser and a server, to play the site's successive releases, and its absence.
// Each release marks its pages and one of their modules, so that a test can see which it was given.

import { once } from 'node:events';
import { createServer } from 'node:http';

export class Releases {
  current = 1;
  /** The service worker's build is the release's number, and not what the server made it. */
  isMarked = true;
  /** `up`, `gone` (connections are cut), `silent` (they are never answered) or `proxied` (a proxy answers 502 in the server's place). */
  state = 'up';
  /** Called with each path before it is answered. */
  onRequest = () => {};
  url = '';
  #upstream;
  #listener = createServer((request, response) => this.#answer(request, response).catch(() => response.destroy()));

  constructor(upstream) {
    this.#upstream = upstream;
  }

  async start() {
    await once(this.#listener.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.#listener.address().port}`;
  }

  async stop() {
    this.#listener.close();
    this.#listener.closeAllConnections();
    await once(this.#listener, 'close');
  }

  async #answer({ url, headers: { cookie = '' } }, response) {
    this.onRequest(url);
    if (this.state === 'gone') return response.destroy();
    if (this.state === 'silent') return undefined;
    if (this.state === 'proxied') return response.writeHead(502).end('Bad gateway');
    const release = this.current;
    const original = await fetch(this.#upstream + url, { headers: { cookie } });
    let body = Buffer.from(await original.arrayBuffer());
    const kept = ['content-type', 'content-security-policy', 'cache-control'].filter((name) => original.headers.has(name));
    if (url === '/sw.js') body = this.isMarked ? String(body).replace(/BUILD = '\w+'/, `BUILD = 'release${release}'`) : body;
    else if (url === '/js/rules.js') body = `${body}\ndocument.documentElement.dataset.module = '${release}';`;
    else if (original.headers.get('content-type')?.includes('html')) body = String(body).replace('<html', `<html data-page="${release}"`);
    response.writeHead(original.status, Object.fromEntries(kept.map((name) => [name, original.headers.get(name)]))).end(body);
  }
}
