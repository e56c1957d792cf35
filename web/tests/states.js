// Tests that the page's status messages match its state.

import assert from "node:assert/strict";
import { LANE, NEAR, PAIR, visit } from "./harness.js";
import { serve, SITE } from "./host.js";

visit(
  "a failure ends the thinking and stays, until the server is back",
  PAIR,
  async (page) => {
    let own = await serve();
    try {
      page.url = own.url;
      await page.goTo(PAIR);
      await own.stop();
      await page.press("t");
      await page.shows("#fault", /does not answer/);
      await page.shows("#status", "");
      await page.press("+");
      await page.shows("#fault");
      await page.click('[data-tab="sliding"]');
      await page.lacks("section");
      own = await own.again();
      await page.shows("#board .tile", "15");
    } finally {
      await page.driver.get("about:blank");
      await own.stop();
    }
  },
  { skip: SITE && "the site has no server" },
);

visit("the goal on the wrong colour is explained", LANE.replace("0.5.0", "0.1.3"), async (page) => {
  await page.press("Right", "Right");
  await page.shows("#status", /on colour 1, and it needs colour 3/);
});

visit("the search can be paused, and no banner covers it", "puzzle=monocycle", async (page) => {
  // The page presses the key itself, since under load the search could end before the driver does.
  await page.run(() => {
    const note = document.getElementById("search-note");
    new MutationObserver((_, observer) => {
      if (!/time [1-9]/.test(note.textContent)) return;
      observer.disconnect();
      note.dispatchEvent(new KeyboardEvent("keydown", { key: " ", bubbles: true }));
    }).observe(note, { childList: true });
  });
  await page.click("#solve");
  await page.shows("#search-note", /time [1-9]/);
  await page.shows('#run[aria-pressed="false"]');
  const paused = await page.shows("#search-note");
  await page.driver.sleep(400);
  await page.shows("#search-note", paused);
  await page.shows("#made", "0");
  await page.fill("#speed", "1000");
  await page.click("#run");
  await page.shows("#headline", "Arrived!");
  assert.ok((await page.box("#banner")).left >= (await page.box("#board")).right);
});

visit(
  "autoplay's button shows that it runs and stops it, and 2048 is noticed",
  "v=1&puzzle=2048&board=1024.1024.0.0-0.0.0.0-0.0.0.0-0.0.0.0",
  async (page) => {
    await page.fill("#speed", "15");
    await page.click("#solve");
    await page.shows("#solve span", "Stop");
    await page.shows("#news", /2048 was made/);
    await page.click("#solve");
    await page.shows("#solve span", "Autoplay");
    const made = Number(await page.shows("#made"));
    await page.click("#step");
    await page.shows("#made", String(made + 1));
  },
);

visit("a dead board from the editor is a game that is over", PAIR, async (page) => {
  await page.click("#edit");
  await page.fill("#board-text", "2 4\n4 2");
  await page.click("#edit-play");
  await page.shows("#headline", "Game over");
});

visit("Solve is never longer than the bound beside it", NEAR, async (page) => {
  await page.fill("#size", "8×8");
  const bound = (await page.shows("#optimum", /≤/)).slice(2);
  await page.click("#solve");
  await page.shows("#status", new RegExp(`to go: ${bound}$`));
});

visit("the size menu shows the size of any board", LANE, async (page) => {
  await page.shows("#size", "6×2");
  await page.goTo("v=1&puzzle=sliding&board=A.B.C-D.0.E");
  await page.shows("#size", "3×2 A–E");
  await page.click("#deal");
  await page.shows("#status", /is kept/);
  await page.shows("#size", "3×2 A–E");
});
