// Registers the service worker, which caches the site for use without a network.

/** The wait in milliseconds, so that the first game's downloads are not slowed. */
const DELAY = 2000;

// Only a secure address has service workers, and the site works without one.
setTimeout(() => navigator.serviceWorker?.register("service-worker.js").catch(() => {}), DELAY);
