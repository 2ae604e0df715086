// Keeps one whole copy of the pages that need no server, for when the server cannot be reached.
//
// A page always comes from the server if it answers, and its files then never pass through here. A saved
// page names its files under `/saved/BUILD/`, which only the copy answers. So two versions cannot mix.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The server writes a hash of the whole site and of the reader's language here, so a change of either installs this worker again. */
const BUILD = '{{ build() }}';
/** What may begin a page's address. */
const LANGUAGE = new RegExp('^/({{ languages|map(attribute="code")|join("|") }})(?=/|$)');
const CACHE = `outflank-${BUILD}`;
const SAVED = `/saved/${BUILD}`;
const SIZES = [6, 8, 10];
const OFFLINE = '/offline';
const PAGES = ['/', '/two-players', '/computer', '/review', '/puzzles', '/how-to-play', '/tips', '/questions', '/fair', OFFLINE];

/** A file named from the site's root, in a page, a stylesheet or a script. */
const ROOTED = /(?<quote>["'])(?<path>\/[\w/-]+\.(?:js|css|svg))(?=["'])/g;
/** A module named from another, which therefore follows it under `/saved/`. */
const RELATIVE = /["'](\.\.?\/[\w./-]+\.js)["']/g;
const UNTOUCHED = /^\/(api|auth)(\/|$)/;
/** What a proxy says when the server behind it is down. */
const SERVER_AWAY = [502, 503, 504];
/** A network can take a connection and never answer. A page with no saved copy is given longer. */
const PATIENCE_MS = { saved: 2000, other: 10_000 };

/** @param {string} path */
async function download(path) {
  const response = await fetch(path, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`${path} gave status ${response.status}.`);
  // The other headers stay, and with them the Content-Security-Policy.
  const headers = new Headers(response.headers);
  for (const name of ['content-encoding', 'content-length', 'etag', 'vary']) headers.delete(name);
  return { path, headers, text: await response.text() };
}

/** @type {(file: { path: string, text: string }) => string[]} */
function filesNamedIn({ path, text }) {
  const rooted = [...text.matchAll(ROOTED)].map((match) => match[2]);
  const relative = [...text.matchAll(RELATIVE)].map((match) => new URL(match[1], worker.origin + path).pathname);
  return [...rooted, ...relative].filter((name) => name !== worker.location.pathname);
}

/** The pages, and every file that they need, directly or not. */
async function downloadSite() {
  const files = [];
  const known = new Set(PAGES);
  for (let wanted = PAGES; wanted.length > 0; ) {
    const arrived = await Promise.all(wanted.map(download));
    files.push(...arrived);
    wanted = [...new Set(arrived.flatMap(filesNamedIn))].filter((path) => !known.has(path));
    for (const path of wanted) known.add(path);
  }
  return files;
}

/** The engine is large, so it is added only for the sizes that are played. Its module goes in first. @param {number} size */
async function saveEngine(size) {
  if (!SIZES.includes(size) || (await saved(`${SAVED}/engine/${size}.bin`))) return;
  const paths = ['/engine/engine.wasm', `/engine/${size}.bin`];
  const files = await Promise.all(paths.map(async (path) => {
    const response = await fetch(path, { cache: 'no-cache' });
    if (!response.ok) throw new Error(`${path} gave status ${response.status}.`);
    return response.blob();
  }));
  await checkBuild();
  const cache = await caches.open(CACHE);
  for (const [index, path] of paths.entries()) await cache.put(SAVED + path, new Response(files[index]));
}

/** Those that the last copy had. */
async function saveEngines() {
  const paths = (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat().map(({ url }) => url);
  for (const size of SIZES.filter((each) => paths.some((path) => path.endsWith(`/engine/${each}.bin`)))) await saveEngine(size);
}

async function checkBuild() {
  const { text: latest } = await download(worker.location.pathname);
  if (!latest.includes(BUILD)) throw new Error('The site changed while it was being saved.');
}

/** A failure leaves the last worker and its copy in place, and the browser tries again on a later visit. */
async function saveSite() {
  const files = await downloadSite();
  await checkBuild();
  const cache = await caches.open(CACHE);
  try {
    for (const { path, headers, text } of files) {
      const moved = text.replace(ROOTED, (whole, quote, name) => (name === worker.location.pathname ? whole : quote + SAVED + name));
      await cache.put(SAVED + path, new Response(moved, { headers }));
    }
    await saveEngines();
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

async function forgetOtherCopies() {
  const others = (await caches.keys()).filter((name) => name.startsWith('outflank-') && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {string} path */
const saved = (path) => caches.match(path, { cacheName: CACHE });

/** @type {(request: Request, path: string) => Promise<Response>} */
async function openPage(request, path) {
  const page = path.replace(LANGUAGE, '').replace(/\/$/, '') || '/';
  const hasCopy = PAGES.includes(page);
  const answer = fetch(request).catch(() => Response.error());
  /** @type {Promise<null>} */
  const silence = new Promise((resolve) => setTimeout(resolve, hasCopy ? PATIENCE_MS.saved : PATIENCE_MS.other, null));
  const response = await Promise.race([answer, silence]);
  if (response && response.type !== 'error' && !SERVER_AWAY.includes(response.status)) return response;
  return (await saved(SAVED + (hasCopy ? page : OFFLINE))) ?? answer;
}

worker.addEventListener('install', (event) => event.waitUntil(saveSite().then(() => worker.skipWaiting())));

worker.addEventListener('activate', (event) => event.waitUntil(forgetOtherCopies().then(() => worker.clients.claim())));

worker.addEventListener('message', (event) => event.waitUntil(saveEngine(event.data?.engine).catch(() => {})));

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== worker.origin || UNTOUCHED.test(pathname)) return;
  if (request.mode === 'navigate') event.respondWith(openPage(request, pathname));
  else if (pathname.startsWith('/saved/')) event.respondWith(saved(pathname).then((file) => file ?? Response.error()));
});

/** @type {Record<string, string>} */
const CALLS = JSON.parse('{{ {"turn": t("push-turn", name="NAME"), "begun": t("push-begun", name="NAME"), "accepted": t("push-accepted", name="NAME"), "challenge": t("push-challenge", name="NAME"), "reminder": t("push-reminder"), "tournament": t("push-tournament", name="NAME")}|tojson|in_script }}');

/** Whether this call is among the latest, which it then joins. @param {string} call */
async function isRepeat(call) {
  const calls = (await (await saved('/calls'))?.json()) ?? [];
  await (await caches.open(CACHE)).put('/calls', new Response(JSON.stringify([call, ...calls].slice(0, 100))));
  return calls.includes(call);
}

/** One for each game. A browser insists that each message is shown, so a repeat is shown in silence. @param { { kind: string, topic: string, step: number, name: string } } call */
async function notify({ kind, topic, step, name }) {
  const silent = await isRepeat(`${topic} ${kind} ${step}`).catch(() => false);
  const data = { path: kind === 'tournament' ? `/tournaments/${topic}` : `/t/${topic}` };
  const options = { body: (CALLS[kind] ?? '').replace('NAME', () => name).trim(), icon: '/icons/192.png', tag: topic, renotify: !silent, silent, data };
  await worker.registration.showNotification('Outflank', options);
  const { tables } = await (await fetch('/api/v1/me/turns', { method: 'POST' })).json();
  if (tables) await worker.navigator.setAppBadge?.(tables.length);
}

/** @param {string} path */
async function goTo(path) {
  const pages = await worker.clients.matchAll({ type: 'window' });
  await (pages.find(({ url }) => new URL(url).pathname === path)?.focus() ?? worker.clients.openWindow(path));
}

worker.addEventListener('push', (event) => event.waitUntil(notify(event.data?.json()).catch(() => {})));

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(goTo(event.notification.data.path));
});
