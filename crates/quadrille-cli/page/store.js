// What outlives a reload: the address, and the browser's storage.

/** The number is the version of what is stored. */
const PREFIX = "quadrille.1.";

/** Browsers refuse a page that rewrites its address too often. */
const ADDRESS_INTERVAL = 350;

/** @type {string | null} */
let waiting = null;
let isOfStoredGame = false;
let isResting = false;

/** The address as the page last read or wrote it. */
let seen = location.hash;

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {
    // Storage is full or switched off, and the address still holds the position.
  }
}

/** @returns {Address} */
export function readAddress() {
  [waiting, seen] = [null, location.hash];
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** @param {Address} link */
export function spell(link) {
  return new URLSearchParams(link).toString();
}

/**
 * @param {Address} link
 * @param {boolean} isUnstored It is no position of the stored game, but a link or a draft.
 */
export function writeAddress(link, isUnstored = false) {
  [waiting, isOfStoredGame] = [spell(link), !isUnstored];
  if (!isResting) flushAddress();
}

/**
 * Makes up for writes that came too late. A reload returns to the address as it was when the reload
 * began, though the page runs on until its successor has arrived.
 */
export function catchUpAddress() {
  const key = `${PREFIX}address`;
  try {
    const [written, meant] = JSON.parse(sessionStorage.getItem(key) ?? "[]");
    sessionStorage.removeItem(key);
    const [visit] = performance.getEntriesByType("navigation");
    const kind = visit instanceof PerformanceNavigationTiming ? visit.type : "navigate";
    const isSameEntry = kind === "reload" || (kind === "back_forward" && written === location.hash);
    if (meant && isSameEntry) history.replaceState(null, "", meant);
    addEventListener("pagehide", () => {
      const latest = isBehind() ? `#${waiting}` : location.hash;
      sessionStorage.setItem(key, JSON.stringify([location.hash, latest]));
    });
  } catch {
    // Storage is switched off, and the address is at most a moment old.
  }
}

/** A click or Back changes the address before the page hears of it, and must not be written over. */
function isBehind() {
  return waiting !== null && location.hash === seen;
}

function flushAddress() {
  isResting = isBehind();
  if (!isResting) return;
  history.replaceState({ isOfStoredGame }, "", `#${waiting}`);
  [waiting, seen] = [null, location.hash];
  setTimeout(flushAddress, ADDRESS_INTERVAL);
}
