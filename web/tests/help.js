// Tests of the help with a puzzle that the user plays elsewhere.

import assert from "node:assert/strict";
import { follow, NEAR, PAIR, play, spawn, visit } from "./harness.js";

visit("a sliding solution waits, lists its moves and names the next tile", NEAR, async (page) => {
  await page.click("#solve");
  await page.shows("#status", "Push tile 4 ← left. Moves to go: 3");
  await page.shows('#run[aria-pressed="false"]');
  assert.deepEqual(await page.texts("#pushes li"), ["4 ←", "5 ↑", "8 ←"]);
  await page.click(".tile.next", "4");
  await page.shows("#pushes [aria-current]", "5 ↑");
  await page.reload();
  await page.click("#guide-next");
  await page.shows(".tile.next", "8");
  await page.click("#pushes button", "4 ←");
  await page.shows("#made", "0");
  await page.press("Up");
  await page.lacks("#guide");
});

visit("a game elsewhere is followed with a tap a move", "puzzle=2048", async (page) => {
  await page.click("#follow");
  await page.shows("#status", /tiles of your own game/);
  assert.deepEqual(await page.texts("#controls .primary"), ["Follow this game, move by move"]);
  await page.press("2 2");
  await page.fill("#edit-score", "50");
  await page.click("#edit-follow");
  await page.shows("#status", /^Move .* in your game/);
  await page.press("Up");
  await page.shows("#status.bad", /changes nothing/);
  await page.press("Right");
  await page.shows("#status", /^Move → right/);
  await page.click(spawn(4, 1, 1));
  await page.shows("#spoken", /^4 empty empty 4; empty/);
  await page.shows("#score", "54");
  await page.click(spawn(2, 3, 2));
  await page.shows("#made", "2");
  await page.reload();
  await page.shows("#made", "2");
  await page.press("u");
  await page.shows("#spoken", /^4 empty empty 4; empty/);
  await page.shows(spawn(2, 3, 2));
  await page.shows("#best", "0");
});

visit("hints stay on, and their figures say what they mean", PAIR, async (page) => {
  await page.click("#hints-on");
  await page.shows("#meaning", /chance of 2048 if you make that move/);
  await page.shows("#values .best", /^\d+\.\d%$/);
  await page.press("Left");
  await page.shows("#made", "1");
  await page.shows("#status", /^Hint: /);
  await page.goTo(NEAR);
  await page.reload();
  await page.shows(".tile.next", "4");
});

visit("Follow asks for the other game, and outlives Undo and Save", "puzzle=2048", async (page) => {
  const made = await play(page, 3);
  await follow(page, "2 2");
  const advised = await page.shows("#status", /^Move .* in your game/);
  const [key, way] = advised.includes("right")
    ? ["Left", /^Move ← left/]
    : ["Right", /^Move → right/];
  await page.press(key);
  await page.shows("#status", way);
  await page.click(spawn(2, 3, 2));
  await page.shows("#made", "1");
  await page.reload();
  await page.press("u");
  await page.shows("#made", "0");
  await page.shows("#status", way);
  await page.click(spawn(4, 3, 3));
  await page.shows("#spoken", key === "Left" ? /^4 empty/ : /^empty empty empty 4/);
  const file = await page.saved("save");
  await page.openKept(new RegExp(`Moves: ${made}\\.`));
  await page.goToAsStranger(page.url);
  await page.open(...file);
  await page.shows("#status", /^Move .* in your game/);
});
