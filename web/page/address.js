// The page's address, which holds a position. Its entry in the history also names a kept work.

/** Browsers refuse a page that rewrites its address too often. */
const INTERVAL = 350;

const LAST_ID = "quadrille.shown";

/** @type {{ link: string, id: string } | null} */
let waiting = null;
let isThrottled = false;
let hasWritten = false;

/** The address as the page last read or wrote it. */
let seen = location.hash;

/** @returns {[Address, id: string | undefined]} */
export function readAddress() {
  [waiting, seen] = [null, location.hash];
  return [decodeLink(location.hash.slice(1)), history.state?.id ?? idBeforeReload()];
}

/** A reload forgets the entry's state if the address changes while the new page is on its way. */
function idBeforeReload() {
  const [arrival] = performance.getEntriesByType("navigation");
  const isReload = arrival instanceof PerformanceNavigationTiming && arrival.type === "reload";
  try {
    return (isReload && !hasWritten && sessionStorage.getItem(LAST_ID)) || undefined;
  } catch {
    return undefined;
  }
}

/** @param {Address} link */
export function encodeLink(link) {
  return new URLSearchParams(link).toString();
}

/**
 * @param {string} link
 * @returns {Address}
 */
export function decodeLink(link) {
  return Object.fromEntries(new URLSearchParams(link));
}

/** @param {StoredDocument} doc */
export function writeAddress({ link, id }) {
  [waiting, hasWritten] = [{ link, id }, true];
  try {
    sessionStorage.setItem(LAST_ID, id);
  } catch {
    // Storage is switched off, so no work could be found by its id.
  }
  // A reload finds the work by its id, so only the position may lag.
  if (id !== history.state?.id) write();
  else if (!isThrottled) writeAndThrottle();
}

/**
 * Goes to a work, so that Back returns from it.
 * @param {StoredDocument} doc
 */
export function visit({ link, id }) {
  write();
  history.pushState({ id }, "", `#${link}`);
  dispatchEvent(new PopStateEvent("popstate"));
}

function write() {
  // A click or Back changes the address before the page hears of it, and must not be written over.
  if (!waiting || location.hash !== seen) return;
  try {
    history.replaceState({ id: waiting.id }, "", `#${waiting.link}`);
    [waiting, seen] = [null, location.hash];
  } catch {
    if (!isThrottled) throttle();
  }
}

function writeAndThrottle() {
  throttle();
  write();
}

function throttle() {
  isThrottled = true;
  setTimeout(() => (waiting ? writeAndThrottle() : (isThrottled = false)), INTERVAL);
}
