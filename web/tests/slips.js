// Tests that a slip of the finger costs nothing.

import assert from "node:assert/strict";
import { LANE, NEAR, visit } from "./harness.js";

visit("a wrong push is taken back, and the solution returns", NEAR, async (page) => {
  await page.click("#solve");
  await page.click("#guide-next");
  await page.shows("#status", /Moves to go: 2$/);
  for (const [wrong, back] of [
    [["Down"], ["u"]],
    [
      ["Left", "Down"],
      ["Up", "Right"],
    ],
  ]) {
    await page.press(...wrong);
    await page.shows("#made", String(1 + wrong.length));
    await page.reload();
    await page.shows("#status", /Undo brings it back/);
    await page.press(...back);
    await page.shows("#status", "Push tile 5 ↑ up. Moves to go: 2");
  }
  assert.equal((await page.kept()).length, 1);
});

visit("a double tap does once what its first half does", NEAR, async (page) => {
  const place = await page.box("#solve");
  await page.doubleTap("#solve");
  await page.shows("#status", /Moves to go: 3$/);
  // So a late Stop hits the same button.
  assert.deepEqual(await page.box("#solve"), place);
  await page.doubleTap("#guide-next");
  await page.shows("#made", "2");
  await page.click("#edit");
  await page.doubleTap("#edit-cancel", () => page.shows("#made"));
  await page.press("t");
  await page.shows("#status", /Moves to go: 1$/);
  await page.shows("#made", "2");
});

visit("a double tap on the last tile does not hit the banner", NEAR, async (page) => {
  await page.press("Left", "Up");
  await page.shows("#made", "2");
  const coverTile = async () => {
    await page.shows("#headline", "Solved!");
    // Where the button lies depends on the window and the board, so it is put over the whole board.
    await page.run(() => {
      document.getElementById("banner").style.cssText = "animation: none";
      document.getElementById("again").style.cssText = "position: fixed; inset: 0";
    });
  };
  await page.doubleTap(".tile", coverTile, "8");
  await page.settled();
  await page.shows("#made", "3");
});

visit("a wrong turn in a maze is taken back, and the route returns", LANE, async (page) => {
  await page.fill("#speed", "1000");
  await page.click("#solve");
  await page.shows("#headline", "Arrived!");
  await page.press("r", "Left");
  await page.shows("#status", /Undo brings it back/);
  await page.press("u");
  await page.shows("#status", "Move 0 of 6");
});
