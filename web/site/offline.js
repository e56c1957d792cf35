// Has the service worker cache the site for use without a network, and shows how far that is.

import { html, sleep } from "./dom.js";
import { ActionError, hideError, showError } from "./errors.js";
import { missingWeights, shippedFile, downloadEvents, withProgress } from "./downloads.js";
import { say, sayIn } from "./words.js";

/**
 * The first and the longest wait before a try, in milliseconds. The first lets the first game's
 * downloads go ahead.
 */
const [FIRST_WAIT, LONGEST_WAIT] = [2000, 30_000];

/** Whether the site is cached. The service worker stores this file after all the others. */
async function isCached() {
  const registration = await navigator.serviceWorker.getRegistration();
  return Boolean(registration?.active && (await caches.match(import.meta.url)));
}

async function install() {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  if (!registration.installing) await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await nextEvent(worker, "statechange");
  }
}

/**
 * @param {EventTarget} target
 * @param {string} kind
 */
function nextEvent(target, kind) {
  return new Promise((resolve) => target.addEventListener(kind, resolve, { once: true }));
}

async function keepSite() {
  for (let wait = FIRST_WAIT; !(await isCached()); wait = Math.min(2 * wait, LONGEST_WAIT)) {
    show("page-offline-not-yet");
    await Promise.race([sleep(wait), nextEvent(window, "online")]);
    await install().catch(() => {});
  }
  downloadEvents.addEventListener("kept", showHints);
  await showHints();
}

async function showHints() {
  const missing = await missingWeights();
  if (missing.length === 0) return show("page-offline-ready");
  const megabytes = Math.ceil(missing.reduce((sum, { length }) => sum + length, 0) / 1e6);
  show("page-offline-but-hints", { sizes: missing.map(({ size }) => size).join(", ") });
  for (const place of places()) {
    const button = sayIn(html("button", { type: "button" }), "page-offline-fetch", { megabytes });
    button.addEventListener("click", () => fetchHints(missing.map(({ name }) => name)));
    place.append(button);
  }
}

/** @param {string[]} names */
async function fetchHints(names) {
  const report = (/** @type {number} */ count) => show("page-fetching", { count });
  hideError(ActionError);
  try {
    for (const name of names) await withProgress(name, report, () => shippedFile(name));
  } catch {
    showError(new ActionError(() => say("page-offline")));
  }
  await showHints();
}

function places() {
  return document.querySelectorAll(".offline");
}

/**
 * @param {Word} state
 * @param {Record<string, string | number>} [values]
 */
function show(state, values) {
  for (const place of places()) place.replaceChildren(sayIn(html("span"), state, values));
}

// Only a secure address has service workers, and the site works without one.
keepSite().catch(() => show("page-offline-never"));
