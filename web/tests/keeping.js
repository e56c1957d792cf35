// Tests that no action loses a stored game, draft or text.

import assert from "node:assert/strict";
import { fixture, LANE, NEAR, PAIR, play, visit } from "./harness.js";

const RICH = "v=1&puzzle=2048&board=512.512.0.0-0.0.0.0-0.0.0.0-0.0.0.0&score=9000";

visit("a link neither erases my game nor becomes my best", "puzzle=2048", async (page) => {
  const [made, best] = [await play(page, 15), await page.shows("#best", /^[1-9]/)];
  await page.goTo(RICH);
  await page.shows("#score", "9000");
  await page.press("u", "Left");
  await page.shows("#score", "10024");
  await page.shows("#best", best);
  await page.back();
  await page.shows("#made", made);
  assert.equal((await page.kept()).length, 2);
});

visit("the solver's score is not my best", "puzzle=2048", async (page) => {
  // The board cannot hold the tiles of so many moves without a merge.
  await page.press(".".repeat(16));
  await page.shows("#made", "16");
  await play(page, 18);
  await page.shows("#score", /^[1-9]/);
  await page.shows("#best", "0");
});

visit("a new game, a reload and a file each leave the game before", "puzzle=2048", async (page) => {
  const made = await play(page, 3);
  await page.press("nn");
  await page.shows("#status", /Undo brings it back/);
  await page.reload();
  await page.shows("#made", "0");
  await page.press("u");
  await page.shows("#made", made);
  await page.open("other.game", await fixture("games-v1/2048.game"));
  await page.until(
    () => page.kept(),
    (all) => all.length === 2,
  );
  await page.openKept(new RegExp(`Moves: ${made}\\.`));
  await page.shows("#made", made);
});

visit("a reload keeps the game even if the browser forgets its entry", NEAR, async (page) => {
  await page.press("Up", "Left");
  await page.addressHas("board=1.2.3-7.4.6-5.0.8");
  await page.run(() => history.replaceState(null, "", location.hash.replace("5.0.8", "0.5.8")));
  await page.reload();
  await page.shows("#made", "2");
});

visit("two of the browser's tabs each keep their game", "puzzle=2048", async (page) => {
  const made = await play(page, 3);
  let more;
  await page.inAnotherTab("puzzle=2048", async () => {
    await page.shows("#made", made);
    more = await play(page, Number(made) + 4);
  });
  await page.until(
    () => page.kept(),
    (all) => all.length === 2,
  );
  await page.reload();
  await page.shows("#made", made);
  await page.openKept(new RegExp(`Moves: ${more}\\.`));
  await page.shows("#made", more);
});

visit("the solver's moves do not replace those that I could redo", NEAR, async (page) => {
  await page.press("Up", "Left", "r");
  await page.shows("#status", "Move 0 of 2");
  await page.click("#solve");
  await page.shows("#guide");
  await page.click("#kept-open");
  await page.click("#kept .open:not([aria-current])");
  await page.shows("#status", "Move 0 of 2");
});

visit("Back returns to a game, and to a link that was only looked at", NEAR, async (page) => {
  await page.click('[data-tab="judge"]');
  await page.shows("#program-text");
  await page.back();
  await page.shows("#optimum", "3");
  await page.press("Up");
  await page.shows("#made", "1");
  await page.click('[data-tab="2048"]');
  await page.shows("#score");
  await page.click('[data-tab="sliding"]');
  await page.shows("#optimum", "3");
  await page.shows("#made", "1");
});

visit("a drawn maze outlives Escape, other tabs, new games and sizes", LANE, async (page) => {
  const drawn = "board=..xx..-.xxxx.";
  await page.click("#edit");
  await page.shows("#width");
  await page.drag(6, [0, 2], [0, 3]);
  await page.addressHas(drawn);
  await page.click('[data-tab="judge"]');
  await page.shows("#program-text");
  await page.click('[data-tab="monocycle"]');
  await page.shows("#width", "6");
  await page.reload();
  await page.shows("#width", "6");
  await page.press("Escape");
  await page.shows("#status", /still there/);
  await page.openKept(/A draft/);
  await page.addressHas(drawn);
  await page.click("#edit-play");
  await page.click("#deal");
  await page.shows("#status", /is kept/);
  await page.fill("#size", "7×7");
  await page.addressHas("goal=0.6");
  await page.openKept(/6×2/);
  await page.addressHas(drawn);
});

visit("what is deleted can be restored until the list is closed", PAIR, async (page) => {
  await page.press("Left");
  await page.shows("#made", "1");
  for (const [clicks, left] of [
    [["Delete", "Restore"], 1],
    [["Delete"], 0],
  ]) {
    await page.click("#kept-open");
    for (const name of clicks) await page.click("#kept li button", name);
    await page.click("#kept .heading button");
    assert.equal((await page.kept()).length, left);
  }
});

visit("full storage is reported, and play goes on", PAIR, async (page) => {
  await page.run(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await page.press("Left", "n");
  await page.shows("#fault", /storage is full/);
  await page.click("#fault-close");
  await page.openKept(/Score: 4/);
  await page.shows("#score", "4");
});

visit(
  "neither Example, pasting over nor another tab loses a judge text",
  "judge=poj1077",
  async (page) => {
    const long = "1 2 3 4 5 6 7 x 8" + " ".repeat(4000);
    await page.fill("#input", long);
    await page.shows("#judge-note", /too long for the page's address/);
    await page.inAnotherTab("judge", async () => {
      await page.shows("#input", long);
      await page.fill("#input", "1 2 3 4 5 x 7 8 6");
      await page.click("#example");
      await page.shows("#judge-note", /still there/);
    });
    await page.reload();
    await page.shows("#input", long);
    await page.openKept(/5 x 7/);
    await page.shows("#output", "d");
  },
);

visit("what came from a link is kept before anything replaces it", LANE, async (page) => {
  await page.click("#deal");
  await page.shows("#status", /is kept/);
  await page.goTo("judge=poj1077&input=1+2+3+4+5+6+7+x+8");
  await page.click("#example");
  await page.goTo(`judge=poj1077&input=1+2+3+4+5+x+7+8+6${"+".repeat(4000)}`);
  await page.addressHas("kept=");
  await page.reload();
  await page.shows("#output", "d");
  assert.equal((await page.kept()).length, 4);
});

/** The moves that are made, and all moves. */
const timeline = (page) =>
  page.run(() => ["value", "max"].map((it) => document.getElementById("scrub")[it]));

const stored = JSON.parse(await fixture("storage-v1.json"));

visit(
  "what the first release stored opens whole",
  "puzzle=2048",
  async (page) => {
    for (const puzzle of ["2048", "sliding", "monocycle"]) {
      const [, moves, made] = stored[`quadrille.1.game.${puzzle}`].match(/moves (\d+) made (\d+)/);
      await page.click(`[data-tab="${puzzle}"]`);
      await page.shows(`[data-puzzle="${puzzle}"] #made`, made);
      assert.deepEqual(await timeline(page), [made, moves]);
      if (puzzle === "2048") await page.shows("#best", stored["quadrille.1.best.4×4"]);
    }
    await page.goTo("v=1&judge=uva10047");
    await page.shows("#verdict", /^WA/);
    await page.shows("#language", "English");
    await page.reload();
    assert.equal((await page.kept()).length, 4);
  },
  { stored },
);

visit(
  "what version 2 of the storage holds opens whole",
  "puzzle=monocycle",
  async (page) => {
    await page.addressHas("board=..x-...&rider=0.0.0.north&goal=1.2.3");
    await page.openKept(/followed/);
    await page.shows("#status", /^Move .* in your game/);
    assert.deepEqual(await timeline(page), ["28", "30"]);
    await page.openKept(/Sliding/);
    await page.shows("#guide");
    assert.deepEqual(await timeline(page), ["28", "30"]);
    await page.openKept(/Judge/);
    await page.shows("#input", "1 6\nS....T\n1 3\nS#T\n0 0\n");
    await page.shows("#case", "2");
  },
  { stored: JSON.parse(await fixture("storage-v2.json")) },
);

visit("a rewound game is listed with all its moves, and a picture", "puzzle=2048", async (page) => {
  const made = await play(page, 8);
  await page.press("ry");
  await page.shows("#made", "1");
  await page.click("#kept-open");
  await page.shows("#kept .open", new RegExp(`Moves: ${made}\\. Rewound to move 1\\.`));
  await page.shows("#kept .thumbnail [data-rank]");
});

visit(
  "all that is kept goes into a file, and comes back beside what is here",
  NEAR,
  async (page) => {
    await page.run(() => {
      const storage = { persist: async () => (window.hasAsked = true) };
      Object.defineProperty(navigator, "storage", { value: storage });
    });
    await page.press("Up");
    await page.until(() => page.run(() => window.hasAsked ?? false));
    await page.open("kept.json", await fixture("kept-v1.json"));
    await page.shows("#kept-note", /^Added from the file: 4\. Here already: 0\.$/);
    const [name, text] = await page.saved("save-all");

    await page.goToAsStranger(`${page.url}#${PAIR}`);
    for (const [file, note] of [
      [text.slice(0, -9), /is damaged/],
      [text.replace('"version": 1', '"version": 2'), /later version/],
      [text.replace('"cells": [', '"cells": [7,'), /file: 4\..*left out: 1\./],
      [`\ufeff${text.replaceAll("\n", "\r\n")}`, /file: 1\. Here already: 4\.$/],
    ]) {
      await page.open(name, file);
      await page.shows("#kept-note", note);
    }
    await page.click("#kept .open", /followed/);
    await page.shows("#status", /^Move /);
    await page.shows("#best", "1234");
    await page.openKept(/A draft/);
    await page.addressHas("board=..x-...&rider=0.0.0.north&goal=1.2.3");
    await page.openKept(/Judge/);
    await page.shows("#case", "2");
  },
);
