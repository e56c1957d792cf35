// Tests that a slip of the finger costs nothing.

import assert from "node:assert/strict";
import { NEAR, visit } from "./harness.js";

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
