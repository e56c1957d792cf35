// Shows a hint, and a solution that is followed move by move.

import { markNext } from "./boards/sliding.js";
import { byId, html, typed } from "./dom.js";
import { movesOf } from "./metric.js";
import { count, showStatus, showUnsolvable } from "./panel.js";
import { say } from "./words.js";

/** @type {Record<string, Word>} */
const WAYS = { U: "page-up", D: "page-down", L: "page-left", R: "page-right" };

/** @param {string} key */
export function wayOf(key) {
  return say(WAYS[key] ?? "page-none");
}

/**
 * @param {Hint} hint
 * @param {View} view
 */
export function showHint(hint, view) {
  const [key] = hint.keys;
  if (!key) return showUnsolvable(view);
  if (view.puzzle === "sliding") return showPush(key, count(hint));
  const way = wayOf(key);
  if (hint.advice) showStatus(say("page-hint-is", { hint: way }));
  else showStatus(say("page-hint-and-length", { hint: way, length: count(hint) }));
  point(key);
  showValues(hint);
}

/** @param {string} key */
export function point(key) {
  byId("pointer").dataset.key = key;
  byId("pointer").hidden = false;
}

/**
 * @param {string} key
 * @param {string | number} length
 */
function showPush(key, length) {
  const way = wayOf(key);
  showStatus(say("page-push", { tile: markNext(byId("board"), key, way.charAt(0)), way, length }));
}

/** @param {Hint} hint */
export function showValues({ advice, chances, keys }) {
  if (!advice) return;
  const rows = Object.entries(advice.values).flatMap(([name, value]) => {
    const kind = name.charAt(0) === keys ? "best" : "";
    const figure = chances ? `${(100 * (value ?? 0)).toFixed(2)}%` : value?.toFixed(4);
    return [
      html("span", { class: kind }, wayOf(name.charAt(0))),
      html("span", { class: `bar ${kind}`, "--share": `${100 * (value ?? 0)}%` }),
      html("span", { class: kind }, (value !== null && figure) || say("page-no-move")),
    ];
  });
  byId("values").replaceChildren(...rows);
  const meaning = say(chances ? "page-values-are-chances" : "page-values-rank");
  const next = advice.next_tile;
  const chance = next?.chance ?? 0;
  // An estimate is never rounded up to a certainty.
  const percent = Math.min(Math.round(100 * chance), chance < 1 ? 99 : 100);
  const nextTileText = next && say("page-next-tile", { tile: next.tile, percent });
  byId("meaning").textContent = nextTileText ? `${nextTileText} ${meaning}` : meaning;
  Object.assign(byId("advice"), { hidden: false, className: "" });
}

/**
 * Lists the moves of a solution around the next one, and marks its tile.
 * @param {SlidingView} view
 * @param {(made: number) => void} goTo
 */
export function showGuide(view, goTo) {
  const { behind, ahead, made, compact } = view;
  const first = made - behind.length;
  const items = [...behind, ...ahead].map(([tile, key], at) => {
    const button = html("button", { type: "button" }, `${tile} ${wayOf(key).charAt(0)}`);
    button.addEventListener("click", () => goTo(first + at));
    if (first + at === made) button.setAttribute("aria-current", "step");
    return html("li", { class: first + at < made ? "done" : "", value: first + at + 1 }, button);
  });
  const list = byId("pushes");
  list.replaceChildren(...items);
  typed("compact", HTMLInputElement).value = compact;
  byId("guide").hidden = false;
  list.scrollTop = (items[behind.length]?.offsetTop ?? 0) - list.clientHeight / 3;
  if (ahead[0]) showPush(ahead[0][1], movesOf(view)[1]);
}
