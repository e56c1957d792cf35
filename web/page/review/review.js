// Asks for the review of a game of 2048, and shows it for as long as the timeline keeps its moves.

import { ask } from "../api.js";
import { byId, html, onClicks, typed } from "../dom.js";
import { showError } from "../errors.js";
import { enqueue, gameEvents, inPlay, interrupt, view } from "../game.js";
import { percent, point, wayOf } from "../hint.js";
import { dismissBanner, showStatus, whileSearching } from "../panel.js";
import { seek } from "../timeline.js";
import { language, say, sayIn } from "../words.js";
import { drawGraph } from "./graph.js";

/** @type {Record<Ending, Word>} */
const ENDINGS = {
  "not-lost": "page-not-lost",
  mistake: "page-lost-by-mistake",
  slips: "page-lost-by-slips",
  "bad-luck": "page-lost-by-luck",
  "long-odds": "page-lost-by-odds",
};

const slider = typed("graph-move", HTMLInputElement);

/** @type {Review | null} */
let review = null;

/** The language that the list of mistakes is in. */
let listLanguage = language;

let controller = new AbortController();

function start() {
  // Autoplay would change the game under the review.
  interrupt();
  // The keys that were pressed before come first, and the later ones do not wait for the review.
  enqueue(async () => {
    const position = inPlay();
    if (!position || position.moves === 0) return;
    dismissBanner();
    if (review) bringIntoView();
    else request(position.game).catch(showError);
  });
}

/** @param {string} game */
async function request(game) {
  close();
  const { signal } = controller;
  byId("review-start").ariaPressed = "true";
  try {
    review = await whileSearching(() => ask("review", { game }, signal));
  } finally {
    if (!signal.aborted) byId("review-start").ariaPressed = "false";
  }
  draw(review);
  follow();
  bringIntoView();
}

function close() {
  controller.abort();
  controller = new AbortController();
  review = null;
  byId("review").hidden = true;
  Object.assign(byId("review-start"), { hidden: false, ariaPressed: "false" });
}

function bringIntoView() {
  byId("review").scrollIntoView({ block: "nearest" });
  byId("review-ending").scrollIntoView({ block: "nearest" });
  slider.focus({ preventScroll: true });
}

/** @param {number} made */
function goTo(made) {
  seek(() => made, interrupt());
}

/** @param {Review} shown */
function draw(shown) {
  const { chances, tiles, mistakes, count, ending } = shown;
  const number = mistakes.find(({ fatal }) => fatal)?.number ?? 0;
  const listed = mistakes.length;
  byId("review").hidden = false;
  byId("review-start").hidden = true;
  sayIn(byId("review-ending"), ENDINGS[ending], { number });
  sayIn(byId("mistake-count"), listed < count ? "page-costliest" : "page-mistakes", {
    count,
    listed,
  });
  sayIn(byId("graph-meaning"), tiles.length > 0 ? "page-review-chances" : "page-review-values");
  slider.max = String(chances.length - 1);
  drawGraph(byId("graph-drawing"), shown, goTo);
  list(mistakes);
}

/** @param {ReviewedMistake[]} mistakes */
function list(mistakes) {
  const items = mistakes.map((mistake) => {
    const { number, slips, first, last, fatal } = mistake;
    const lines = [html("b", {}, headline(mistake)), html("span", {}, fall(mistake))];
    if (slips > 1) lines.push(html("span", {}, say("page-slips", { slips, first, last })));
    if (fatal) lines.push(html("strong", {}, say("page-fatal")));
    const button = html("button", { type: "button", class: fatal ? "fatal" : "" }, ...lines);
    button.addEventListener("click", () => goTo(number - 1));
    return html("li", {}, button);
  });
  byId("mistakes").replaceChildren(...items);
  listLanguage = language;
}

/** @param {ReviewedMistake} mistake */
function headline({ number, move, best }) {
  return say("page-mistake", { number, move: wayOf(move.charAt(0)), best: wayOf(best.charAt(0)) });
}

/** @param {ReviewedMistake} mistake */
function fall({ tile, before, after }) {
  const figures = { before: figure(before, tile), after: figure(after, tile) };
  return tile ? say("page-chance-fell", { tile, ...figures }) : say("page-value-fell", figures);
}

/**
 * @param {number} chance It is a value if there is no tile.
 * @param {number | null | undefined} tile
 */
function figure(chance, tile) {
  return tile ? percent(chance) : chance.toFixed(4);
}

/** Marks the position that the board shows. Before a mistake, it also points out the better move. */
function follow() {
  if (!review || !view) return;
  const { made } = view;
  if (listLanguage !== language) list(review.mistakes);
  const tile = review.tiles.findLast(([from]) => from <= made)?.[1];
  const chance = figure(review.chances[made] ?? 0, tile);
  const reading = tile ? "page-review-chance" : "page-review-value";
  slider.value = String(made);
  slider.ariaValueText = sayIn(byId("graph-reading"), reading, {
    made,
    tile: tile ?? 0,
    chance,
  }).textContent;
  const buttons = byId("mistakes").querySelectorAll("button");
  for (const [at, mistake] of review.mistakes.entries()) {
    const isCurrent = mistake.number === made + 1;
    buttons[at]?.setAttribute("aria-current", String(isCurrent));
    if (!isCurrent) continue;
    showStatus(headline(mistake));
    point(mistake.best.charAt(0));
  }
}

export function listenForReview() {
  onClicks({
    "review-start": () => (byId("review-start").ariaPressed === "true" ? close() : start()),
    "review-end": start,
    "review-close": () => {
      close();
      byId("review-start").focus();
    },
  });
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  // After a click the arrow keys go on stepping through the game, where on the board they would move.
  slider.addEventListener("change", (event) => event.stopPropagation());
  gameEvents.addEventListener("show", follow);
  for (const event of ["change", "left"]) gameEvents.addEventListener(event, close);
}
