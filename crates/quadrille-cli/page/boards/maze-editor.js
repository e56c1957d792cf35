// Lets walls be painted, and the start and the goal be placed.

import { html, set, svg } from "../dom.js";
import { COLOURS, drawMaze, HEADINGS, partOf } from "./maze.js";
import { STEPS } from "./tiles.js";

/**
 * @param {Desk} desk
 * @param {MazeView} view
 * @returns {Draft}
 */
export function editMaze({ board, tools, report }, view) {
  const cells = view.maze.map((row) => [...row]);
  const [rider, goal] = [{ ...view.rider }, { ...view.goal }];
  const cursor = svg("rect", { class: "cursor", width: 1, height: 1, rx: 0.15 });
  let tool = "Walls";
  let at = rider.cell;
  /** A stroke paints the opposite of what it starts on. */
  let paint = "#";

  function update() {
    const maze = cells.map((row) => row.join(""));
    drawMaze(board, { maze, rider, goal, behind: [], ahead: [] });
    set(cursor, { x: at[1] - 0.5, y: at[0] - 0.5 });
    report({
      ...view.link,
      board: maze.join("-").replaceAll("#", "x"),
      rider: [...rider.cell, rider.colour, rider.heading].join("."),
      goal: [...goal.cell, goal.colour].join("."),
    });
  }

  /**
   * @param {Cell} cell
   * @param {boolean} startsStroke
   */
  function apply(cell, startsStroke) {
    const row = cells[cell[0]];
    if (!row?.[cell[1]]) return;
    at = cell;
    if (startsStroke) paint = row[cell[1]] === "#" ? "." : "#";
    if (tool === "Start") rider.cell = cell;
    if (tool === "Goal") goal.cell = cell;
    const isTaken = [rider, goal].some((piece) => piece.cell.join() === cell.join());
    row[cell[1]] = isTaken ? "." : paint;
    update();
  }

  update();
  const picture = partOf(board, ".maze");
  picture.append(cursor);

  /** @type {(event: PointerEvent) => Cell} */
  const cellUnder = ({ clientX, clientY }) => {
    const floor = partOf(board, ".floor").getBoundingClientRect();
    const side = floor.height / cells.length;
    return [Math.floor((clientY - floor.top) / side), Math.floor((clientX - floor.left) / side)];
  };
  picture.addEventListener("pointerdown", (event) => {
    picture.setPointerCapture(event.pointerId);
    apply(cellUnder(event), true);
  });
  picture.addEventListener("pointermove", (event) => {
    if (!picture.hasPointerCapture(event.pointerId)) return;
    // A quick stroke skips cells, which are filled in.
    const [from, to] = [at, cellUnder(event)];
    const length = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
    for (let step = tool === "Walls" ? 1 : Math.max(1, length); step <= length; step++) {
      const along = (/** @type {0 | 1} */ axis) =>
        Math.round(from[axis] + ((to[axis] - from[axis]) * step) / length);
      apply([along(0), along(1)], false);
    }
  });

  const buttons = ["Walls", "Start", "Goal"].map((name) => {
    const button = html("button", {
      type: "button",
      "data-say": name,
      "aria-pressed": String(name === tool),
    });
    button.addEventListener("click", () => {
      tool = name;
      for (const other of buttons) other.ariaPressed = String(other === button);
    });
    return button;
  });
  const colours = Object.fromEntries(COLOURS.map((colour) => [colour, String(colour)]));
  tools.replaceChildren(
    html("div", { class: "row" }, ...buttons),
    menu("Heading", HEADINGS, rider.heading, (heading) => (rider.heading = heading)),
    menu("Start colour", colours, rider.colour, (colour) => (rider.colour = Number(colour))),
    menu("Goal colour", colours, goal.colour, (colour) => (goal.colour = Number(colour))),
  );
  for (const select of tools.querySelectorAll("select")) select.addEventListener("change", update);
  board.focus({ preventScroll: true });

  return {
    clear() {
      for (const row of cells) row.fill(".");
      update();
    },
    press({ key }) {
      const step = STEPS[key];
      if (key === " " || key === "Enter") apply(at, true);
      else if (!step) return false;
      else if (cells[at[0] + step[0]]?.[at[1] + step[1]]) at = [at[0] + step[0], at[1] + step[1]];
      update();
      return true;
    },
  };
}

/**
 * @param {string} name
 * @param {Record<string, string>} choices
 * @param {string | number} chosen
 * @param {(value: string) => void} choose
 */
function menu(name, choices, chosen, choose) {
  const options = Object.entries(choices).map(([value, words]) =>
    html("option", { value, "data-say": words }),
  );
  const select = html("select", {}, ...options);
  select.value = String(chosen);
  select.addEventListener("change", () => choose(select.value));
  return html("label", {}, html("span", { "data-say": name }), select);
}
