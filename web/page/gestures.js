// Turns keys, swipes and clicks on buttons into actions on the game.

import { hint } from "./advice.js";
import { byId, html, onClicks, typed } from "./dom.js";
import { edit, isEditing } from "./editor/editor.js";
import { choose, switchFollowing } from "./follow.js";
import { deal, load, press, view } from "./game.js";
import { dismissBanner } from "./panel.js";
import { share } from "./share.js";
import { currentDocument } from "./store.js";
import { runOrPause, seek, speedUp, step } from "./timeline.js";

/** How far a finger may stray in a tap, and how far it must go in a swipe, in pixels. */
const [LONGEST_TAP, SHORTEST_SWIPE] = [10, 22];

/** @type {Record<string, Key>} */
const ARROWS = {
  ...{ arrowup: "U", arrowdown: "D", arrowleft: "L", arrowright: "R" },
  ...{ w: "U", s: "D", a: "L", d: "R" },
  ...{ k: "U", j: "D", h: "L", l: "R" },
};

/** @param {string} key */
const steer = (key) => (currentDocument.follows ? choose(key) : press(key));
const undo = () => seek((made) => made - 1);
const redo = () => seek((made) => made + 1);

/** @type {Record<string, () => void>} */
const SHORTCUTS = {
  u: undo,
  z: undo,
  y: redo,
  r: () => seek(() => 0),
  t: hint,
  n: deal,
  e: () => edit(),
  p: runOrPause,
  " ": runOrPause,
  ".": step,
  home: () => seek(() => 0),
  end: () => seek(() => Number.MAX_SAFE_INTEGER),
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

function listenForSwipes() {
  /** @type {PointerEvent | null} */
  let start = null;
  let [hasMoved, hasSwiped] = [false, false];
  const board = byId("board");
  board.addEventListener("pointerdown", (event) => {
    [start, hasMoved, hasSwiped] = [event, false, false];
    // Chromium takes a quick drag for a fling even where nothing can scroll, and then drops the next
    // tap as the one that stops it. The listener is on the touched element, since that gets the
    // touch's events even after a move has taken it out of the page.
    event.target?.addEventListener("touchmove", preventFling, { passive: false });
  });
  const preventFling = (/** @type {Event} */ event) => hasMoved && event.preventDefault();
  addEventListener("pointerup", () => (start = null));
  addEventListener("pointermove", (event) => {
    if (event.pointerId !== start?.pointerId) return;
    const [across, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
    hasMoved ||= Math.hypot(across, down) > LONGEST_TAP;
    if (isEditing() || Math.hypot(across, down) < SHORTEST_SWIPE) return;
    [start, hasSwiped] = [null, true];
    if (Math.abs(across) > Math.abs(down)) steer(across > 0 ? "R" : "L");
    else steer(down > 0 ? "D" : "U");
  });
  // The browser fires a click at the end of a swipe, which must not push the tile under it.
  board.addEventListener("click", (event) => hasSwiped && event.stopPropagation(), true);
}

function save() {
  if (!view) return;
  const href = URL.createObjectURL(new Blob([view.game], { type: "text/plain" }));
  html("a", { href, download: `${view.puzzle}.game` }).click();
  URL.revokeObjectURL(href);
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
  listenForSwipes();
  for (const button of byId("pad").children) {
    button.addEventListener("click", () => steer(button.getAttribute("data-key") ?? ""));
  }
  const file = typed("file", HTMLInputElement);
  file.addEventListener("change", () => {
    if (file.files?.[0]) load(file.files[0]);
    file.value = "";
  });
  onClicks({
    "go-on": dismissBanner,
    hint,
    deal,
    again: deal,
    edit: () => edit(),
    // An untouched new game is not the one that the user plays elsewhere, so they enter that first.
    follow: () => (currentDocument.isBlank ? edit(true) : switchFollowing()),
    share: shareGame,
    save,
    load: () => file.click(),
  });
  byId("size").addEventListener("change", deal);

  // After the mouse has used a control, the keys belong to the board again.
  let isByPointer = false;
  addEventListener("pointerdown", () => (isByPointer = true));
  addEventListener("keydown", () => (isByPointer = false));
  for (const kind of ["click", "change"]) {
    addEventListener(kind, ({ target }) => {
      const isDone = kind === "change" || (target instanceof Element && target.closest("button"));
      if (isByPointer && isDone && view && !document.querySelector("dialog[open]"))
        byId("board").focus({ preventScroll: true });
    });
  }
}
