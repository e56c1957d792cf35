// Animates the breadth-first search through the maze, one level at a time.

import { byId, prefersReducedMotion, sleep, svg, typed } from "../dom.js";
import { sayIn } from "../words.js";
import { dotsByColour, onWheel } from "./maze.js";

/** The longest time of the whole animation, and the shortest of one frame, in milliseconds. */
const DURATION = 3000;
const PICTURE = 50;

const slider = typed("search-time", HTMLInputElement);

/** The search's levels: the states that are first reached at each time. @type {Spot[][]} */
let times = [];

/**
 * Shows a search at its start. The route would give it away, so that is hidden meanwhile.
 * @param {Spot[][]} search
 */
export function loadSearch(search) {
  times = search;
  slider.max = String(times.length - 1);
  byId("search").hidden = false;
  showTime(0);
}

/**
 * Plays the rest of the search, if that is what is shown.
 * @param {AbortSignal} signal
 */
export async function playSearch(signal) {
  if (times.length === 0 || layer()?.classList.contains("past")) return;
  const last = times.length - 1;
  const stride = Math.ceil((last * PICTURE) / DURATION);
  for (let time = slider.valueAsNumber; time < last && !prefersReducedMotion(); time += stride) {
    showTime(time);
    await sleep(Math.min(2 * PICTURE, (DURATION * stride) / last));
    signal.throwIfAborted();
  }
  showTime(last);
  await sleep(prefersReducedMotion() ? 0 : 6 * PICTURE);
}

/** Hides the search so that the route can be seen. Moving the slider shows it again. */
export function hideSearch() {
  layer()?.classList.add("past");
}

export function forgetSearch() {
  times = [];
  byId("search").hidden = true;
  layer()?.replaceChildren();
}

function layer() {
  return byId("board").querySelector(".search");
}

/** @param {number} time */
function showTime(time) {
  const reached = times.slice(0, time + 1).flat();
  const front = (times[time] ?? []).map(([row, col]) => `M${col - 0.5} ${row - 0.5}h1v1h-1z`);
  const dots = dotsByColour(reached, (colour) => onWheel(colour, 0.24));
  layer()?.replaceChildren(svg("path", { class: "front", d: front.join("") }), ...dots);
  layer()?.classList.remove("past");
  slider.value = String(time);
  sayIn(byId("search-note"), "page-search-at", { time });
}

slider.addEventListener("input", () => showTime(slider.valueAsNumber));
