// Playing.

import assert from "node:assert/strict";
import { LANE, NEAR, PAIR, visit } from "./harness.js";

visit("2048 is played, undone, redone with the same spawn, and reloaded", PAIR, async (page) => {
  await page.press("Left");
  await page.shows("#score", "4");
  const after = await page.shows("#spoken");
  await page.press("u");
  await page.shows("#score", "0");
  await page.click("#redo");
  await page.shows("#spoken", after);

  await page.press("dja");
  await page.shows("#made", "4");
  const last = await page.shows("#spoken");
  await page.reload();
  await page.shows("#made", "4");
  await page.shows("#spoken", last);
  await page.click("#rewind");
  await page.shows("#score", "0");
});

visit("the address restores the position in another browser", "puzzle=monocycle", async (page) => {
  await page.press("Right");
  const address = await page.addressHas("east");
  const walls = () => page.run(() => document.querySelector(".walls").getAttribute("d"));
  const [rider, drawn] = [await page.shows("#spoken"), await walls()];
  await page.goToAsStranger(address);
  await page.shows("#spoken", rider);
  assert.equal(await walls(), drawn);
});

visit("a win asks whether to go on", "v=1&puzzle=2048&board=1024.1024.0-0.0.0", async (page) => {
  await page.press("Left");
  await page.shows("#headline", "You won!");
  await page.click("#go-on");
  await page.press("t");
  await page.shows("#meaning", /only rank the moves/);
  await page.fill("#speed", "1000");
  await page.click("#solve");
  await page.shows("#headline", "Game over");
});

visit("tiles slide by click and by key, and a hint leads on", NEAR, async (page) => {
  await page.shows("#optimum", "3");
  await page.click(".tile", "4");
  await page.shows("#made", "1");
  await page.click("#hint");
  await page.shows(".tile.next", "5");
  await page.press("Up", "Left");
  await page.shows("#outcome", "Moves: 3. That is the optimum.");
});

visit("a maze shows its search, and its route can be rewound", LANE, async (page) => {
  await page.click("#solve");
  await page.shows("#headline", "Arrived!");
  await page.shows("#search-note", "The search at time 6");
  const dots = () =>
    page.run(() => document.querySelector(".search").innerHTML.match(/h0/g).length);
  assert.ok((await dots()) > 6);
  await page.fill("#search-time", "2");
  assert.equal(await dots(), 2);
  await page.click("#rewind");
  await page.click("#step");
  await page.shows("#status", "Move 1 of 6");
  await page.fill("#scrub", "4");
  await page.shows("#spoken", /Rider at 0, 3, facing East, on colour 3/);
});

visit("a game is saved to a file and opened again", NEAR, async (page) => {
  await page.press("Left");
  await page.shows("#made", "1");
  const [, text] = await page.saved("save");
  await page.click('[data-tab="2048"]');
  await page.shows("#score");
  await page.open("a.game", text.replace("made 1", "made 0"));
  await page.shows("#fault", /damaged/);
  await page.open("a.game", text);
  await page.shows("#optimum", "3");
  await page.shows("#made", "1");
});

visit(
  "a bad link is reported, and a game is still offered",
  "v=1&puzzle=2048&board=2.3-0.0",
  async (page) => {
    await page.shows("#fault", /link is broken.*3 is not/s);
    assert.equal((await page.texts("#board .tile[data-rank]")).length, 2);
    await page.click("#fault-close");
  },
);

visit(
  "Share offers the start and this position, and says what it has copied",
  LANE,
  async (page) => {
    await page.press("Right", "Right");
    await page.shows("#made", "2");
    await page.run(() => {
      const writeText = async (text) => void (window.copied = text);
      Object.defineProperty(navigator, "clipboard", { value: { writeText } });
    });
    await page.click("#share");
    await page.shows("#share-note", /^The link is copied/);
    assert.equal(await page.run(() => window.copied), `${page.url}#len=${LANE.length}&${LANE}`);
    await page.click("#share-choices button", "This position");
    await page.shows("#share-link", /rider=0\.1\.1\.east/);
    await page.press("Escape");
    await page.click("#solve");
    await page.shows("#headline", "Arrived!");
    await page.addressHas(LANE);
  },
);
