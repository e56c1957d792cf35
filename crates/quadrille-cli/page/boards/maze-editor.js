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
  let tool = "page-walls";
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
    if (tool === "page-start") rider.cell = cell;
    if (tool === "page-goal") goal.cell = cell;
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
    for (let step = tool === "page-walls" ? 1 : Math.max(1, length); step <= length; step++) {
      const along = (/** @type {0 | 1} */ axis) =>
        Math.round(from[axis] + ((to[axis] - from[axis]) * step) / length);
      apply([along(0), along(1)], false);
    }
  });

  const buttons = ["page-walls", "page-start", "page-goal"].map((name) => {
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
  const colours = () => COLOURS.map((colour) => new Option(String(colour)));
  const headings = Object.entries(HEADINGS).map(([value, id]) =>
    html("option", { value, "data-say": id }),
  );
  tools.replaceChildren(
    html("div", { class: "row" }, ...buttons),
    menu("page-heading", headings, rider.heading, (heading) => (rider.heading = heading)),
    menu("page-start-colour", colours(), rider.colour, (colour) => (rider.colour = Number(colour))),
    menu("page-goal-colour", colours(), goal.colour, (colour) => (goal.colour = Number(colour))),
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
 * @param {Word} name
 * @param {HTMLOptionElement[]} options
 * @param {string | number} chosen
 * @param {(value: string) => void} choose
 */
function menu(name, options, chosen, choose) {
  const select = html("select", {}, ...options);
  select.value = String(chosen);
  select.addEventListener("change", () => choose(select.value));
  return html("label", {}, html("span", { "data-say": name }), select);
}
