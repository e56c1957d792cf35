// Draws the monocycle maze. One unit is one cell, and a cell's centre has whole coordinates.

import { set, svg } from "../dom.js";
import { say } from "../words.js";

/** Clockwise. @type {Record<string, Word>} */
export const HEADINGS = {
  north: "page-north",
  east: "page-east",
  south: "page-south",
  west: "page-west",
};
export const COLOURS = [0, 1, 2, 3, 4];

/** The wall around the maze. */
export const RIM = 0.3;

/** A disc with a point to the north. */
const RIDER = "M0 -0.56L0.26 -0.22A0.34 0.34 0 1 1 -0.26 -0.22Z";

/** @typedef {Pick<MazeView, "maze" | "rider" | "goal" | "behind" | "ahead">} Scene */

/**
 * Draws the maze. It updates the existing elements, so that CSS can animate the rider's move.
 * @param {HTMLElement} board
 * @param {Scene} scene
 */
export function drawMaze(board, { maze, rider, goal, behind, ahead }) {
  if (!board.firstChild) board.append(emptyMaze(maze[0]?.length ?? 1, maze.length));
  const part = (/** @type {string} */ selector) => partOf(board, selector);

  const walls = maze.flatMap((cells, row) =>
    [...cells.matchAll(/#+/g)].map(
      ({ 0: run, index }) => `M${index - 0.5} ${row - 0.5}h${run.length}v1h-${run.length}z`,
    ),
  );
  set(part(".walls"), { d: walls.join("") });
  set(part(".behind"), { d: line(behind) });
  set(part(".ahead"), { d: line(ahead) });
  part(".marks").replaceChildren(...dotsByColour(behind, () => [0, 0]));

  for (const [selector, { cell, colour }] of Object.entries({ ".rider": rider, ".goal": goal })) {
    set(part(selector), { "data-colour": colour }).style.translate = `${cell[1]}px ${cell[0]}px`;
    part(`${selector} text`).textContent = String(colour);
  }
  turn(part(".rider path"), 90 * Object.keys(HEADINGS).indexOf(rider.heading));
}

/**
 * @param {Element} root
 * @param {string} selector
 */
export function partOf(root, selector) {
  const part = root.querySelector(selector);
  if (!(part instanceof SVGElement)) throw new Error(`nothing is drawn as ${selector}`);
  return part;
}

/**
 * @param {number} width
 * @param {number} height
 */
function emptyMaze(width, height) {
  const across = Array.from({ length: height }, (_, row) => `M-0.5 ${row + 0.5}h${width}`);
  const down = Array.from({ length: width }, (_, col) => `M${col + 0.5} -0.5v${height}`);
  const whole = { x: -0.5 - RIM, y: -0.5 - RIM, width: width + 2 * RIM, height: height + 2 * RIM };
  return svg(
    "svg",
    { class: "maze", viewBox: Object.values(whole).join(" ") },
    // The corners are rounded only within the rim, so that they never cut a cell.
    svg("rect", { class: "rim", ...whole, rx: RIM }),
    svg("rect", { class: "floor", x: -0.5, y: -0.5, width, height }),
    svg("path", { class: "lines", d: [...across, ...down].join("") }),
    svg("path", { class: "walls" }),
    svg("g", { class: "search" }),
    svg("path", { class: "track behind" }),
    svg("path", { class: "track ahead" }),
    svg("g", { class: "marks" }),
    svg(
      "g",
      { class: "goal" },
      svg("rect", { x: -0.45, y: -0.45, width: 0.9, height: 0.9, rx: 0.16 }),
      svg("circle", { r: 0.3 }),
      svg("text"),
    ),
    svg("g", { class: "rider" }, svg("path", { d: RIDER }), svg("text")),
  );
}

/** @param {Spot[]} spots */
function line(spots) {
  return spots.map(([row, col], at) => `${at === 0 ? "M" : "L"}${col} ${row}`).join("");
}

/**
 * @param {Spot[]} spots
 * @param {(colour: number) => [number, number]} offset From the cell's centre, across and down.
 */
export function dotsByColour(spots, offset) {
  return COLOURS.map((colour) => {
    const [across, down] = offset(colour);
    const dots = spots
      .filter((spot) => spot[2] === colour)
      .map(([row, col]) => `M${col + across} ${row + down}h0`);
    return svg("path", { class: "dots", "data-colour": colour, d: dots.join("") });
  });
}

/**
 * The point at `radius` from the wheel's centre, `fifths` fifths of a turn from its bottom.
 * @param {number} fifths
 * @param {number} radius
 * @returns {[number, number]}
 */
export function onWheel(fifths, radius) {
  const angle = 0.4 * Math.PI * fifths;
  return [
    Math.round(1000 * radius * Math.sin(angle)) / 1000,
    Math.round(1000 * radius * Math.cos(angle)) / 1000,
  ];
}

/**
 * Turns `part` to an angle by the shorter way.
 * @param {SVGElement} part
 * @param {number} degrees
 */
function turn(part, degrees) {
  const now = parseFloat(part.style.rotate) || 0;
  part.style.rotate = `${degrees + 360 * Math.round((now - degrees) / 360)}deg`;
}

/**
 * The wheel from the side, with the rider's colour on the ground.
 * @param {HTMLElement} box
 * @param {MazeView} view
 */
export function drawWheel(box, { rider }) {
  if (!box.firstChild) {
    const sectors = COLOURS.flatMap((colour) => {
      const d = `M0 0L${onWheel(colour - 0.5, 1).join(" ")}A1 1 0 0 0 ${onWheel(colour + 0.5, 1).join(" ")}z`;
      const label = svg("text", {}, String(colour));
      label.style.translate = onWheel(colour, 0.62)
        .map((length) => `${length}px`)
        .join(" ");
      return [svg("path", { d, "data-colour": colour }), label];
    });
    const ground = svg("path", {
      class: "ground",
      d: "M-0.9 1.22h0.7L0 0.96L0.2 1.22h0.7v0.08h-1.8z",
    });
    box.append(
      svg(
        "svg",
        { viewBox: "-1.1 -1.05 2.2 2.4", role: "img" },
        svg("g", { class: "disc" }, ...sectors),
        ground,
      ),
    );
  }
  partOf(box, "svg").ariaLabel = say("page-wheel", { colour: rider.colour });
  turn(partOf(box, ".disc"), 72 * rider.colour);
  for (const label of box.querySelectorAll("text")) turn(label, -72 * rider.colour);
}
