// Draws the chance over a game, with the tile that it is for and a mark for each mistake.

import { html, svg } from "../dom.js";

/** How far below the top of the graph a chance lies, in percent. @param {number} chance */
const depth = (chance) => (100 - 100 * chance).toFixed(1);

/**
 * @param {HTMLElement} place
 * @param {Review} review
 * @param {(made: number) => void} goTo
 */
export function drawGraph(place, { chances, tiles, mistakes }, goTo) {
  const moves = chances.length - 1;
  const line = chances.map((chance, made) => `${made},${depth(chance)}`).join(" ");
  // The curve does not show the fall of a mistake that the next spawn forgave.
  const falls = mistakes.map(
    ({ number, before, after }) => `M${number - 1} ${depth(before)}V${depth(after)}`,
  );
  const curve = svg(
    "svg",
    { viewBox: `0 0 ${moves} 100`, preserveAspectRatio: "none" },
    svg("polygon", { points: `0,100 ${line} ${moves},100` }),
    svg("polyline", { points: line }),
    svg("path", { d: falls.join("") }),
  );
  const stages = tiles.map(([from, tile], at) => {
    const to = tiles[at + 1]?.[0] ?? moves;
    const box = { "--at": from / moves, "--length": (to - from) / moves };
    return html("div", { class: "stage", ...box }, html("span", {}, String(tile)));
  });
  const marks = mistakes.map(({ number, after, fatal }) => {
    const spot = { "--at": (number - 1) / moves, "--chance": after };
    const mark = html("span", { class: fatal ? "mark fatal" : "mark", ...spot });
    // In a long game one pixel is many moves, so a click on the curve would miss the mistake.
    mark.addEventListener("click", () => goTo(number - 1));
    return mark;
  });
  const scale = (tiles.length > 0 ? ["100%", "50%", "0%"] : ["1", "0.5", "0"]).map((label, at) =>
    html("span", { class: "scale", "--chance": 1 - at / 2 }, label),
  );
  place.replaceChildren(...stages, curve, ...scale, ...marks);
}
