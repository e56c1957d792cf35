// A wrapper of localStorage. If that is full or switched off, values stay in memory until the page
// is closed.

const PREFIX = "quadrille.1.";

/** @type {Map<string, string>} */
const refused = new Map();

/** @param {string} key */
export function readItem(key) {
  try {
    return refused.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * Returns whether the value reached localStorage, and so will survive a reload.
 * @param {string} key
 * @param {string} value
 */
export function writeItem(key, value) {
  try {
    localStorage.setItem(PREFIX + key, value);
    refused.delete(key);
    return true;
  } catch {
    refused.set(key, value);
    return false;
  }
}

/** @param {string} key */
export function removeItem(key) {
  refused.delete(key);
  if (readItem(key) !== null) localStorage.removeItem(PREFIX + key);
}

/** @param {string} start */
export function keysStartingWith(start) {
  const keys = new Set(refused.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch {
    // Storage is switched off.
  }
  return [...keys].filter((key) => key.startsWith(start));
}

let hasAsked = false;

/** Asks the browser not to delete the storage by itself. It may refuse, or ask the user. */
export function askToPersist() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}
