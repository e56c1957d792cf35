// Asks the solver about the current game: for the shortest solution from its start, and for hints.

import { encodeLink } from "./address.js";
import { ask } from "./api.js";
import { byId, typed, unlessAborted } from "./dom.js";
import { showError } from "./errors.js";
import { enqueue, gameEvents, inPlay, interrupt, redraw, view } from "./game.js";
import { showHint } from "./hint.js";
import { metric, metricSwitch } from "./metric.js";
import * as panel from "./panel.js";
import { isGuided } from "./record.js";
import { readItem, writeItem } from "./storage.js";
import { currentDocument } from "./store.js";

/** How long a search for a hint runs before its button offers Stop, in milliseconds. */
const STOP_DELAY = 300;

const switchedOn = typed("hints-on", HTMLInputElement);

/** The solution from the game's start, once it is found. @type {Promise<Hint | null>} */
let optimumFound = Promise.resolve(null);

/** It is missing once its search was stopped or has failed. @type {"sought" | "settled" | "missing"} */
let optimumState = "settled";

/** The last hint, and the position that it is for. @type {{ hint: Hint, at: View } | null} */
let latest = null;

let [optimumController, hintController] = [new AbortController(), new AbortController()];

export function findOptimum() {
  optimumController.abort();
  optimumController = new AbortController();
  optimumFound = Promise.resolve(null);
  optimumState = "settled";
  panel.showOptimum("sought");
  if (!view || view.puzzle === "2048") return;
  optimumState = "sought";
  const { signal } = optimumController;
  optimumFound = ask("hint", { game: view.game, seek: 0, metric: metric() }, signal).catch(
    (error) => {
      showError(error);
      return null;
    },
  );
  const own = optimumFound;
  void own.then((found) => {
    if (own !== optimumFound) return;
    optimumState = found ? "settled" : "missing";
    panel.showOptimum(found ?? "unknown");
  });
}

/** Stop also cancels the search for the optimum. Returns whether that was still running. */
export function cancelOptimum() {
  if (optimumState !== "sought") return false;
  optimumState = "missing";
  optimumController.abort();
  return true;
}

/**
 * The shortest solution from this position that the user has already been shown. It is reused
 * because, on a large board, a new search could find a longer one.
 * @param {View} position
 */
export async function knownWay(position) {
  const isAtStart = encodeLink(position.link) === encodeLink(position.start);
  if (isAtStart && optimumState === "missing") findOptimum();
  const fromStart = await optimumFound;
  const ways = [
    latest?.at === position && latest.hint,
    isAtStart ? fromStart : fromStart && restOf(fromStart, 0, position),
  ];
  return ways.flatMap((way) => way || []).sort((one, other) => one.length - other.length)[0];
}

/**
 * The rest of a hint that was given after `made` moves, or null if a move since then has left it.
 * @param {Hint} hint
 * @param {number} made
 * @param {View} position
 */
function restOf(hint, made, position) {
  const since = position.made - made;
  if (since === 0) return hint;
  if (position.puzzle !== "sliding" || since < 0 || since > position.behind.length) return null;
  const keys = position.behind.slice(-since).map(([, key]) => key);
  if (!hint.keys.startsWith(keys.join(""))) return null;
  const rest = hint.keys.slice(since);
  if (metric() === "single") return { ...hint, keys: rest, length: rest.length };
  // In the middle of a run of tiles, another solution may be one move shorter.
  const optimal = hint.optimal && rest[0] !== keys.at(-1);
  return { ...hint, keys: rest, length: rest.match(/(.)\1*/g)?.length ?? 0, optimal };
}

/**
 * Gets a hint for the current position. The request is aborted when the position changes.
 * @param {View} position
 */
export async function requestHint(position) {
  hintController.abort();
  hintController = new AbortController();
  const { signal } = hintController;
  const request = { game: position.game, metric: metric() };
  const search = async () => (await knownWay(position)) ?? ask("hint", request, signal);
  const hint = await panel.whileSearching(() => offeringStop(unlessAborted(search(), signal)));
  signal.throwIfAborted();
  latest = { hint, at: position };
  return hint;
}

/**
 * Turns Hint into Stop while a search takes long.
 * @param {Promise<Hint>} search
 */
function offeringStop(search) {
  const timer = setTimeout(() => (byId("hint").ariaPressed = "true"), STOP_DELAY);
  return search.finally(() => {
    clearTimeout(timer);
    byId("hint").ariaPressed = "false";
  });
}

export function stopHint() {
  hintController.abort();
  cancelOptimum();
}

export function hint() {
  interrupt();
  enqueue(async () => offerHint());
}

function offerHint() {
  const position = inPlay();
  if (!position || position.over || currentDocument.follows) return;
  requestHint(position).then((found) => showHint(found, position), showError);
}

/** Shows a hint if hints are on, unless a solution or playback already shows the next move. */
export function hintIfOn() {
  if (switchedOn.checked && view && !isGuided(currentDocument, view) && !panel.isBusy())
    offerHint();
}

gameEvents.addEventListener("begin", findOptimum);
gameEvents.addEventListener("show", () => {
  hintController.abort();
  // While the user follows a hint, its remaining moves are the next hint.
  const hint = view && latest && restOf(latest.hint, latest.at.made, view);
  latest = view && hint ? { hint, at: view } : null;
  hintIfOn();
});
gameEvents.addEventListener("left", () => {
  optimumController.abort();
  hintController.abort();
  latest = null;
});

metricSwitch.addEventListener("change", () => {
  interrupt();
  latest = null;
  findOptimum();
  redraw();
});

switchedOn.checked = readItem("hints") === "on";
switchedOn.addEventListener("change", () => {
  writeItem("hints", switchedOn.checked ? "on" : "off");
  if (switchedOn.checked) hint();
  else byId("pointer").hidden = byId("advice").hidden = true;
});
