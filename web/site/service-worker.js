// Keeps the site for use without a network. A version's files are in a folder of its own, so a page
// never mixes two versions.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** `tools/build-site` fills these in. */
const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");

/** The prefix of our caches' names, since other sites on this origin may have caches too. */
const OURS = `quadrille ${worker.registration.scope} `;

/** How long a slow network is waited for before the stored page is shown, in milliseconds. */
const NETWORK_TIMEOUT = 2500;

/** The page takes the presence of this file to mean that all are cached. */
const LAST = `${VERSION}/offline.js`;

/** After a failure the page tries again, and the version's files that have come need not come twice. */
async function install() {
  const cache = await caches.open(OURS + VERSION);
  /** @param {string} file */
  const add = async (file) => {
    const isVersioned = file.startsWith(VERSION);
    if (isVersioned && (await cache.match(file))) return;
    // WebKit can lose a file of a failed install but keep its entry, which `add` does not replace.
    await cache.delete(file);
    await cache.add(isVersioned ? file : new Request(file, { cache: "no-cache" }));
  };
  const downloads = ["./", ...FILES].filter((file) => file !== LAST).map(add);
  // A failure ends this worker, and WebKit then keeps the files that were on their way as empty.
  await Promise.allSettled(downloads);
  await Promise.all(downloads);
  await add(LAST);
  await worker.skipWaiting();
}

/** Deletes old caches but the latest, since a page that is still open may ask for its files. */
async function activate() {
  const older = (await caches.keys()).filter((it) => it.startsWith(OURS) && it !== OURS + VERSION);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const own = await caches.open(OURS + VERSION);
  const isPage = request.url.replace(/(index\.html)?([?#].*)?$/, "") === worker.registration.scope;
  if (!isPage) return (await own.match(request)) ?? (await caches.match(request)) ?? fetch(request);
  const stored = await own.match("./");
  const latest = fetch(request, { cache: "no-cache" });
  if (!stored) return latest;
  const late = new Promise((wake) => setTimeout(wake, NETWORK_TIMEOUT, stored));
  return Promise.race([latest.then((it) => (it.ok ? it : stored)).catch(() => stored), late]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
