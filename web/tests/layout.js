// Tests that what matters stays in view, in windows of every shape.

import assert from "node:assert/strict";
import { BROWSER } from "./browsers.js";
import { edit, follow, LANE, NEAR, PAIR, visit } from "./harness.js";

async function games(page) {
  await follow(page, "2 2");
  await page.shows("#status", /^Move .* in your game/);
  await page.hasInView("#board", "#status", "#undo");

  await page.goTo(NEAR);
  const board = await page.box("#board");
  await page.hasInView("#board", "#solve", "#edit");
  await page.click("#solve");
  await page.hasInView("#guide-next", "#board", "#status");
  assert.deepEqual(await page.box("#board"), board);
  await page.fill("#size", "10×10");
  await page.shows("#board .tile", "99");
  await page.hasInView("#board");
  await edit(page);
  await page.hasInView("#board", "#edit-next", "#edit-solve");

  await page.goTo(LANE);
  await page.fill("#speed", "1000");
  await page.click("#solve");
  await page.hasInView("#headline", "#outcome", "#board");
  await edit(page);
  await page.fill("#height", "101");
  await page.shows("#height", "101");
  await page.hasInView("#board", "#edit-play");
  const { left, top } = await page.box(".floor");
  const isInMaze = (x, y) => document.elementFromPoint(x, y).matches(".maze *");
  assert.ok(await page.run(isInMaze, left + 1, top + 1), "a rounded corner hides the first cell");
}

async function judge(page) {
  await page.goTo("judge=monocycle");
  await page.click("#example");
  await page.fill("#mine", "1");
  await page.hasInView("#verdict", "#difference mark", "#mine");
  await page.until(() => page.run(() => document.getElementById("picture").naturalWidth > 99));
  assert.ok((await page.box("#picture")).width <= (await page.box("#easel")).width);
  await page.fill("#problem", "xtu1239");
  await page.hasInView("#error-switch");
}

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [1366, 657],
]) {
  visit(
    `what matters is in view at ${width}×${height}`,
    "",
    async (page) => {
      await page.hasInView("#purpose", "#welcome .primary", "#solve-mine", "#play-any");
      await page.goTo(PAIR);
      await page.shows(".how p", width < 1000 ? /^Swipe/ : /arrow keys/);
      await games(page);
      await judge(page);
    },
    {
      device: { phone: { width, height, touch: width < 1000, mobile: width < 1000 } },
      skip: BROWSER !== "chromium" && "only Chromium stands in for a phone",
    },
  );
}

visit("what matters is in view in the usual window", PAIR, async (page) => {
  await games(page);
  await judge(page);
});
