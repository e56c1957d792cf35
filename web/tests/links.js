// Bookmarks and shared links.

import assert from "node:assert/strict";
import { LANE, NEAR, play, visit } from "./harness.js";

const address = (page) => page.run(() => location.hash.slice(1));

async function sharedLink(page, button) {
  await page.click(button);
  const link = await page.shows("#share-link", /#/);
  await page.press("Escape");
  return link.split("#")[1];
}

visit(
  "a bookmark offers the game that went on, and counts toward the best",
  "puzzle=2048",
  async (page) => {
    await play(page, 12);
    await page.reload();
    const bookmark = await address(page);
    const made = await play(page, 20);
    await page.run(() => localStorage.removeItem("quadrille.1.best.4×4"));
    await page.goTo(bookmark);
    await page.shows("#status", /Your own game is kept/);
    await page.shows("#best", new URLSearchParams(bookmark).get("score"));
    await page.click("#resume");
    await page.shows("#made", made);
    await page.lacks("#resume");
  },
);

visit(
  "the best counts again once autoplay is undone",
  "v=1&puzzle=2048&board=2.2-0.0",
  async (page) => {
    await page.lacks("#not-own");
    await page.press("t");
    const [, way] = (await page.shows("#status", /^Hint/)).match(/(\w+)$/);
    await page.press("..");
    await page.shows("#made", "2");
    await page.shows("#not-own");
    // The solver's own move is the user's once they make it by hand.
    await page.press("r", way[0].toUpperCase() + way.slice(1));
    await page.shows("#made", "1");
    await page.lacks("#not-own");
    await page.shows("#best", await page.shows("#score"));
  },
);

for (const [puzzle, hash, solved] of [
  ["sliding", NEAR, "#guide"],
  ["monocycle", LANE, "#headline"],
]) {
  visit(`one's own ${puzzle} link does not show the solution`, hash, async (page) => {
    await page.fill("#speed", "1000");
    await page.click("#solve");
    await page.shows(solved);
    await page.press("r");
    await page.shows("#made", "0");
    for (const link of [await sharedLink(page, "#share"), hash]) {
      await page.goTo("welcome");
      await page.goTo(link);
      await page.shows("#resume");
      assert.equal(await page.run(() => document.getElementById("scrub").max), "0");
    }
  });
}

visit("a link that is cut short is called broken, until the next action", NEAR, async (page) => {
  await page.goTo("v=1&puzzle=2048&board=2.2.0.0-0.0.0.0-0.0.0.0-0.0.0.8&score=1234");
  const game = await sharedLink(page, "#share");
  await page.goTo("judge=poj1077&input=1+2+3+4+5+6+7+x+8&output=rud");
  const texts = await sharedLink(page, "#judge-share");
  for (const link of [
    texts.slice(0, -1),
    "len=7",
    "v=1&puzzle=sli",
    NEAR.slice(0, -2),
    game.slice(0, -2),
    game.slice(0, -19),
  ]) {
    await page.goTo("welcome");
    await page.goTo(link);
    await page.shows("#fault", /^This link is broken/);
  }
  await page.press("asdw");
  await page.lacks("#fault");
});
