// Has the site stored for use without a network, once the first game is on the screen.

/** In milliseconds. The page's own files go first. */
const DELAY = 2000;

// Only a secure address has service workers, and the site works without one.
setTimeout(() => navigator.serviceWorker?.register("service-worker.js").catch(() => {}), DELAY);
