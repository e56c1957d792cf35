// Reads and writes the URL's fragment, which holds the position. Each entry in the browser's
// history also holds the id of the document that it shows.

/** Writes of the URL are throttled to one in this many milliseconds, since browsers reject more. */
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

/**
 * The id that was shown before a reload. The browser drops the history entry's state if the URL
 * changes during the reload, so the id is also in the session's storage.
 */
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

/**
 * The link with its length in front. A link that has lost its end is often still a valid one.
 * @param {Address} link
 */
export function withLength(link) {
  return { len: String(encodeLink(link).length), ...link };
}

/** @param {Address} link */
export function isCutShort({ len, ...link }) {
  if (len !== undefined) return !link.v || encodeLink(link).length < Number(len);
  return "v" in link && !link.board && !link.judge;
}

/**
 * Names a screen that shows no document, without a new history entry.
 * @param {string} name
 */
export function writeScreen(name) {
  history.replaceState(null, "", `#${name}`);
  seen = location.hash;
}

/** @param {StoredDocument} doc */
export function writeAddress({ link, id }) {
  [waiting, hasWritten] = [{ link, id }, true];
  try {
    sessionStorage.setItem(LAST_ID, id);
  } catch {
    // Storage is switched off, so there is no stored document that the id could name.
  }
  // A new id is written at once, because a reload finds the document by it. A new position of the
  // same document can wait for the throttle.
  if (id !== history.state?.id) write();
  else if (!isThrottled) writeAndThrottle();
}

/**
 * Shows a document in a new history entry, so that Back returns to the current one.
 * @param {StoredDocument} doc
 */
export function visit({ link, id }) {
  write();
  history.pushState({ id }, "", `#${link}`);
  dispatchEvent(new PopStateEvent("popstate"));
}

function write() {
  // A link or Back changes the URL before the page gets the event. Do not overwrite that change.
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
