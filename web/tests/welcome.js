// The first visit.

import assert from "node:assert/strict";
import { NEAR, visit } from "./harness.js";

visit("a first visit is told what is here, and a later one goes to its work", "", async (page) => {
  await page.shows("#purpose", /^Quadrille gives/);
  assert.equal(await page.run(() => location.hash), "", "a bookmark would keep to the welcome");
  await page.click("#welcome a", "Check my program");
  await page.shows("#program-text", "");
  await page.back();
  await page.click("#solve-mine a", "Sliding");
  await page.shows(".how p", /with 0 for the gap/);
  await page.fill("#width", "2");
  await page.fill("#height", "2");
  await page.click("#board input");
  await page.press("1 2 0 3");
  await page.click("#edit-solve");
  await page.shows("#status", "Push tile 3 ← left. Moves to go: 1");
  await page.click("h1 a");
  await page.shows("#purpose");
  await page.reload();
  await page.shows("#purpose");
  await page.leave();
  await page.goTo("");
  await page.shows("#status", /^Push tile 3/);
});

visit("no button that looks like a start makes the computer play", NEAR, async (page) => {
  await page.lacks("#welcome, #play-area .primary");
  await page.shows('#run[aria-disabled="true"]');
  await page.press("Up", "r");
  await page.shows("#status", "Move 0 of 1");
  await page.click("#run");
  await page.shows('#run[aria-disabled="true"]');
  assert.deepEqual(await page.texts("#made"), ["1"]);
});
