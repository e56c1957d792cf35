// Tells a swipe from a tap, and a double tap from two taps. A mouse counts as a finger.

import { byId } from "./dom.js";
import { isEditing } from "./editor/editor.js";

/** How far a finger may stray in a tap, and how far it must go in a swipe, in pixels. */
const [LONGEST_TAP, SHORTEST_SWIPE] = [10, 22];

/** The longest time in milliseconds, and the longest way in pixels, within a double tap. */
const DOUBLE_TAP = { time: 400, way: 24 };

/** @param {(key: Key) => void} steer */
export function listenForSwipes(steer) {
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

/**
 * Drops the second half of a double tap where it would undo the first, as Stop does Solve, or would
 * hit something that the first has put under the finger. Quick taps on Undo or Next all count.
 */
export function dropDoubleTaps() {
  /** @type {{ event: MouseEvent, control: Element } | null} */
  let last = null;
  /** @param {MouseEvent} event */
  function onClick(event) {
    // A click by a key or a script has no detail.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const control = event.target.closest("button, a");
    const isSecond =
      last !== null &&
      event.timeStamp - last.event.timeStamp < DOUBLE_TAP.time &&
      Math.hypot(event.x - last.event.x, event.y - last.event.y) < DOUBLE_TAP.way;
    if (isSecond && (control !== last?.control || control.hasAttribute("aria-pressed"))) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else last = control && { event, control };
  }
  addEventListener("click", onClick, true);
}
