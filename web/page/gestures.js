// Turns keys, swipes and clicks on buttons into actions on the game.

import { visit } from "./address.js";
import { hint, stopHint } from "./advice.js";
import { byId, onClicks } from "./dom.js";
import { edit, isEditing } from "./editor/editor.js";
import { adviseAgain, choose, stopFollowing } from "./follow.js";
import { deal, gameInProgress, press, view } from "./game.js";
import { dismissBanner } from "./panel.js";
import { LAST_MOVE } from "./record.js";
import { share } from "./share.js";
import { currentDocument } from "./store.js";
import { runOrPause, seek, speedUp, step } from "./timeline.js";
import { dropDoubleTaps, listenForSwipes } from "./touch.js";

/** @type {Record<string, Key>} */
const ARROWS = {
  ...{ arrowup: "U", arrowdown: "D", arrowleft: "L", arrowright: "R" },
  ...{ w: "U", s: "D", a: "L", d: "R" },
  ...{ k: "U", j: "D", h: "L", l: "R" },
};

/** @param {string} key */
const steer = (key) => (currentDocument.follows ? choose(key) : press(key));
const advise = () => (currentDocument.follows ? adviseAgain() : hint());
const undo = () => seek((made) => made - 1);
const redo = () => seek((made) => made + 1);

/** @type {Record<string, () => void>} */
const SHORTCUTS = {
  u: undo,
  z: undo,
  y: redo,
  r: () => seek(() => 0),
  t: advise,
  n: deal,
  e: () => edit(),
  p: () => runOrPause("both"),
  " ": () => runOrPause("both"),
  ".": step,
  home: () => seek(() => 0),
  end: () => seek(() => LAST_MOVE),
  "+": () => speedUp(1),
  "=": () => speedUp(1),
  "-": () => speedUp(-1),
  enter: dismissBanner,
  escape: dismissBanner,
};

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { target } = event;
  const key = event.key.toLowerCase();
  if (!view || isEditing() || event.altKey || !(target instanceof Element)) return;
  if (document.querySelector("dialog[open]")) return;
  if ((event.ctrlKey || event.metaKey) && key !== "z" && key !== "y") return;
  // A focused form control gets the keys that operate it.
  if (target.matches("select, input, summary") && /^(arrow| |home|end|enter|escape)/.test(key))
    return;
  if (target.matches("button, a") && (key === " " || key === "enter")) return;
  const arrow = ARROWS[key];
  const action = arrow ? () => steer(arrow) : SHORTCUTS[key === "z" && event.shiftKey ? "y" : key];
  if (!action) return;
  event.preventDefault();
  action();
}

function shareGame() {
  if (!view) return;
  /** @type {[Word, Address][]} */
  const choices = [
    ["page-share-start", view.start],
    ["page-share-position", view.link],
  ];
  if (view.made === 0) share(choices.slice(0, 1));
  else share(view.puzzle === "2048" && !view.over ? choices.reverse() : choices);
}

export function listenForGestures() {
  addEventListener("keydown", onKey);
  listenForSwipes(steer);
  dropDoubleTaps();
  for (const button of byId("pad").children) {
    button.addEventListener("click", () => steer(button.getAttribute("data-key") ?? ""));
  }
  onClicks({
    "go-on": dismissBanner,
    hint: () => (byId("hint").ariaPressed === "true" ? stopHint() : advise()),
    deal,
    again: deal,
    edit: () => edit(),
    // The game on the screen is not the one that the user plays elsewhere, so they enter that first.
    follow: () => edit(true),
    "follow-stop": stopFollowing,
    resume: () => visit(gameInProgress() ?? currentDocument),
    share: shareGame,
  });
  byId("size").addEventListener("change", deal);

  // After the mouse has used a control, the keys belong to the board again.
  let isByPointer = false;
  addEventListener("pointerdown", () => (isByPointer = true));
  addEventListener("keydown", () => (isByPointer = false));
  for (const kind of ["click", "change"]) {
    addEventListener(kind, ({ target }) => {
      const isDone = kind === "change" || (target instanceof Element && target.closest("button"));
      // The editors of tiles keep the focus in their cells, and that of mazes in its fields.
      const takesKeys = view || (kind === "click" && byId("board").querySelector(".cursor"));
      if (isByPointer && isDone && takesKeys && !document.querySelector("dialog[open]"))
        byId("board").focus({ preventScroll: true });
    });
  }
}
