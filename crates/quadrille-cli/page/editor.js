// Edit mode: a draft position, which the server checks after every change.

import { ask } from "./api.js";
import { editMaze } from "./boards/maze-editor.js";
import { forgetSearch } from "./boards/search.js";
import { editSliding } from "./boards/sliding-editor.js";
import { editTwenty48 } from "./boards/twenty48-editor.js";
import { byId } from "./dom.js";
import { tell } from "./panel.js";
import { spell, writeAddress } from "./store.js";
import { begin, hint, inTurn, interrupt, view } from "./table.js";
import { solve } from "./timeline.js";
import { say, translate } from "./words.js";

/** @type {Draft | null} */
let draft = null;

/** The draft as a game, unless it is no position. @type {View | null} */
let checked = null;

export function isEditing() {
  return draft !== null;
}

export function edit() {
  interrupt();
  inTurn(async () => {
    if (!view || draft) return;
    forgetSearch();
    byId("table").classList.add("editing");
    byId("banner").hidden = byId("pointer").hidden = true;
    const desk = { board: byId("board"), tools: byId("tools"), report: check };
    desk.board.replaceChildren();
    if (view.puzzle === "2048") draft = editTwenty48(desk, view);
    else if (view.puzzle === "sliding") draft = editSliding(desk, view);
    else draft = editMaze(desk, view);
    translate();
  });
}

/** @param {Link} link */
function check(link) {
  checked = null;
  inTurn(async (signal) => {
    try {
      // While nothing has changed, the game keeps its moves and its score.
      checked = view && spell(link) === spell(view.link) ? view : await ask("open", link, signal);
    } catch (error) {
      signal.throwIfAborted();
      return tell(error instanceof Error ? error.message : "", true);
    }
    writeAddress(checked.link, checked !== view);
    if (checked.puzzle !== "sliding") tell("");
    else if (checked.solvable) tell(say("page-solvable"));
    else tell(say("page-unsolvable"), true);
  }, interrupt());
}

export function stopEditing() {
  draft = null;
  byId("table").classList.remove("editing");
  byId("tools").replaceChildren();
}

/**
 * @param {() => View | null} outcome The game to go on with, once the last check is through.
 * @param {() => void} [next]
 */
function finish(outcome, next) {
  inTurn(async () => {
    const game = outcome();
    if (!game || !draft) return;
    stopEditing();
    begin(game, game !== view);
    byId("board").focus({ preventScroll: true });
    next?.();
  });
}

byId("edit-play").addEventListener("click", () => finish(() => checked));
byId("edit-solve").addEventListener("click", () =>
  finish(() => checked, view?.puzzle === "2048" ? hint : solve),
);
byId("edit-cancel").addEventListener("click", () => finish(() => view));
byId("edit-clear").addEventListener("click", () => draft?.clear());
byId("board").addEventListener(
  "keydown",
  (event) => draft?.press?.(event) && event.preventDefault(),
);
addEventListener("keydown", ({ key }) => key === "Escape" && draft && finish(() => view));
