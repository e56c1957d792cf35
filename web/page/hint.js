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

/**
 * A chance of the next tile. An estimate is never rounded to a certainty.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  return chance < 0.0005 ? "<0.1%" : `${Math.min(100 * chance, 99.9).toFixed(1)}%`;
}

/**
 * The figures that say most about the moves, how one is written, and what they mean.
 * @param {Advice} advice
 * @param {boolean} valuesAreChances
 * @returns {[Values, (figure: number) => string, string]}
 */
function figuresOf({ values, next_tile: next, next_tile_chances: chances }, valuesAreChances) {
  const count = (/** @type {Values} */ all) =>
    Object.values(all).filter((it) => it !== null).length;
  // With other weights than the shipped ones, only some moves may have a chance.
  if (next && chances && count(chances) === count(values))
    return [chances, percent, say("page-next-tile", { tile: next.tile })];
  if (!valuesAreChances) return [values, (value) => value.toFixed(4), say("page-values-rank")];
  return [values, (value) => `${(100 * value).toFixed(2)}%`, say("page-values-are-chances")];
}

/** @param {Hint} hint */
export function showValues({ advice, chances, keys }) {
  if (!advice) return;
  const [figures, write, meaning] = figuresOf(advice, chances);
  const rows = Object.entries(figures).flatMap(([name, figure]) => {
    const kind = name.charAt(0) === keys ? "best" : "";
    return [
      html("span", { class: kind }, wayOf(name.charAt(0))),
      html("span", { class: `bar ${kind}`, "--share": `${100 * (figure ?? 0)}%` }),
      html("span", { class: kind }, figure === null ? say("page-no-move") : write(figure)),
    ];
  });
  byId("values").replaceChildren(...rows);
  byId("meaning").textContent = meaning;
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
