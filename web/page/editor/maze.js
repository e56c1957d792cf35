// Lets walls be painted, and the start and the goal be placed or dragged.

import { COLOURS, drawMaze, HEADINGS, partOf } from "../boards/maze.js";
import { STEPS } from "../boards/tiles.js";
import { html, set, svg } from "../dom.js";
import { sizeOf } from "../record.js";
import { roadsOf } from "./draft.js";
import { toolRow, withCells } from "./tools.js";

/** @typedef {"rider" | "target"} Piece */

/** @type {Partial<Record<Word, Piece>>} */
const PIECES = { "page-start": "rider", "page-goal": "target" };

/**
 * @param {EditorContext} context
 * @returns {BoardEditor}
 */
export function editMaze({ board, tools, change }) {
  const cursor = svg("rect", { class: "cursor", width: 1, height: 1, rx: 0.15 });
  /** @type {Draft} */
  let draft = { puzzle: "monocycle", cells: [] };
  /** @type {Piece | undefined} */
  let tool;
  /** @type {Cell} */
  let at = [0, 0];
  /**
   * The piece that the current drag moves, or else the symbol that it paints.
   * @type {{ piece?: Piece, paint: string }}
   */
  let stroke = { paint: "#" };

  /** @type {(cell: Cell) => boolean} */
  const isInside = ([row, col]) => draft.cells[row]?.[col] !== undefined;
  const showCursor = () => set(cursor, { x: at[1] - 0.5, y: at[0] - 0.5 });

  /** @param {Cell} cell */
  function startStroke(cell) {
    const under = Object.values(PIECES).find((it) => draft[it]?.cell.join() === cell.join());
    const paint = draft.cells[cell[0]]?.[cell[1]] === "#" ? "." : "#";
    stroke = { piece: tool ?? under, paint };
    if (tool || !under) apply([cell]);
    at = cell;
  }

  /** @param {Cell[]} path */
  function apply(path) {
    const [cells, { piece, paint }] = [path.filter(isInside), stroke];
    const cell = cells.at(-1);
    if (!cell) return;
    at = cell;
    /** @type {[Cell, string][]} */
    const painted = cells.map((it) => [it, paint]);
    change(
      (it) => (piece ? { ...it, [piece]: { ...it[piece], cell } } : withCells(it, painted)),
      stroke,
    );
  }

  /** @type {(event: PointerEvent) => Cell} */
  const cellUnder = ({ clientX, clientY }) => {
    const floor = partOf(board, ".floor").getBoundingClientRect();
    const side = floor.height / draft.cells.length;
    return [Math.floor((clientY - floor.top) / side), Math.floor((clientX - floor.left) / side)];
  };

  /** @param {SVGElement} picture */
  function listenTo(picture) {
    picture.append(cursor);
    picture.addEventListener("pointerdown", (event) => {
      if (!isInside(cellUnder(event))) return;
      picture.setPointerCapture(event.pointerId);
      startStroke(cellUnder(event));
    });
    picture.addEventListener("pointermove", (event) => {
      if (picture.hasPointerCapture(event.pointerId)) apply(between(at, cellUnder(event)));
    });
  }

  /**
   * @param {Piece} piece
   * @param {"heading" | "colour"} field
   * @param {HTMLOptionElement[]} options
   */
  function menu(piece, field, options) {
    const select = html("select", {}, ...options);
    select.addEventListener("change", () => {
      const value = field === "colour" ? Number(select.value) : select.value;
      change((it) => ({ ...it, [piece]: { ...it[piece], [field]: value } }));
    });
    return select;
  }

  const colours = () => COLOURS.map((colour) => new Option(String(colour)));
  const headings = Object.entries(HEADINGS).map(([value, id]) =>
    html("option", { value, "data-say": id }),
  );
  const menus = {
    "page-heading": menu("rider", "heading", headings),
    "page-start-colour": menu("rider", "colour", colours()),
    "page-goal-colour": menu("target", "colour", colours()),
  };
  tools.replaceChildren(
    toolRow(["page-walls", "page-start", "page-goal"], (name) => (tool = PIECES[name])),
    ...Object.entries(menus).map(([name, select]) =>
      html("label", {}, html("span", { "data-say": name }), select),
    ),
  );

  return {
    draw(next) {
      const { rider, target: goal } = next;
      if (!rider || !goal) return;
      const isNew = sizeOf(next.cells) !== sizeOf(draft.cells);
      draft = next;
      if (isNew) board.replaceChildren();
      drawMaze(board, { maze: roadsOf(next), rider, goal, behind: [], ahead: [] });
      if (isNew) listenTo(partOf(board, ".maze"));
      if (isNew) at = rider.cell;
      showCursor();
      const values = [rider.heading, rider.colour, goal.colour];
      Object.values(menus).forEach((select, index) => (select.value = String(values[index])));
    },
    press({ key }) {
      const step = STEPS[key];
      if (key === " " || key === "Enter") startStroke(at);
      else if (!step) return false;
      else if (isInside([at[0] + step[0], at[1] + step[1]]))
        at = [at[0] + step[0], at[1] + step[1]];
      showCursor();
      return true;
    },
  };
}

/**
 * The cells on the line from `from` to `to`, without `from`. A quick drag fires no event on them.
 * @param {Cell} from
 * @param {Cell} to
 * @returns {Cell[]}
 */
function between(from, to) {
  const length = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  /** @type {(axis: 0 | 1, step: number) => number} */
  const along = (axis, step) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / length);
  return Array.from({ length }, (_, step) => [along(0, step + 1), along(1, step + 1)]);
}
