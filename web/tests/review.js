// Tests of the review of a game of 2048.

import { visit } from "./harness.js";

/** A move to the left ends this game whatever spawns. */
const TRAP = "v=1&puzzle=2048&board=0.32.16.8-8.32.64.16-16.8.32.64-32.16.8.16";

visit("a review names the move that lost the game, and leads there", TRAP, async (page) => {
  await page.press("Left");
  await page.click("#review-end");
  await page.shows("#review-ending", "Move 1 lost the game.");
  await page.shows("#mistakes .fatal", /Chance of 2048: from \d+\.\d% to 0%/);
  // The graph has the focus, so the arrows step through the game.
  await page.press("Left");
  await page.shows("#status", /^Move 1: ← left. Better: /);
  await page.shows('#mistakes [aria-current="true"]');
  const { right, top } = await page.box("#graph");
  const spot = { x: Math.round(right) - 20, y: Math.round(top) + 10 };
  await page.driver.actions().move(spot).click().perform();
  await page.shows("#graph-reading", "Moves made: 1. Chance of 2048: 0%");
  await page.click("#mistakes button");
  await page.shows("#made", "0");
  await page.press("Down");
  await page.lacks("#review");
});
