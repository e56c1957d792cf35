// The editors.

import assert from "node:assert/strict";
import { edit, LANE, NEAR, PAIR, play, visit } from "./harness.js";

visit("a 2048 position is typed, and a wrong cell is marked", PAIR, async (page) => {
  await edit(page);
  await page.press("64 64 0 0 0 12 ");
  await page.shows("#status.bad", /^Row 2, column 2: .*12/);
  await page.shows('[aria-invalid="true"]', "12");
  await page.press("Left", "128");
  await page.fill("#edit-score", "100");
  await page.addressHas("board=64.64.0.0-0.128.0.0-0.0.0.0-0.0.0.8&score=100");
  await page.lacks('[aria-invalid="true"]');
  await page.click("#edit-solve");
  await page.shows("#status", /^Hint: /);
  await page.press("Left");
  await page.shows("#score", "228");
});

visit(
  "a sliding board is typed, and one that cannot be solved gets its reason",
  NEAR,
  async (page) => {
    await edit(page);
    await page.press("1 2 3 4 5 6 8 8 0");
    await page.shows(
      "#status.bad",
      /^Row 3, column 2: tile 8 appears twice, and tile 7 is missing/,
    );
    await page.press("Left", "7");
    await page.shows("#status.bad", /lift out 7 and 8/);
    await page.click("#tools button", "Swap two");
    for (const at of [1, 2]) await page.click(`#board input:nth-child(${at})`);
    await page.shows("#status", "This can be solved.");
    await page.addressHas("board=2.1.3-4.5.6-8.7.0");
    await page.click("#edit-sort");
    await page.addressHas("board=1.2.3-4.5.6-7.8.0");
  },
);

for (const [puzzle, text, board] of [
  ["2048", "2\t\t\n\t\t4\n", "board=2.0.0-0.0.4"],
  ["sliding", "array([[4, 1, 2],\n       [5, 0, 3]])", "board=4.1.2-5.0.3"],
  ["monocycle", "0 1 0\n0 0 0\n", "board=.x.-..."],
]) {
  visit(
    `a board is pasted or typed into the ${puzzle} editor`,
    `puzzle=${puzzle}`,
    async (page) => {
      await edit(page);
      await page.fill("#board-text", "[[0, 0],\n [0, oops]]");
      await page.shows("#status.bad", /Line 2, column 6/);
      await page.shows("#text-fault mark", "oops");
      await page.click("#edit-play");
      await page.paste(text);
      await page.addressHas(board);
      await page.shows("#width", "3");
      if (puzzle !== "monocycle") await page.shows("#status", /2 rows of 3/);
    },
  );
}

visit("one row from a spreadsheet keeps its empty cells", PAIR, async (page) => {
  await edit(page);
  await page.press("Down");
  await page.paste("\t4\t\t16\r\n");
  await page.addressHas("board=2.2.0.0-0.4.0.16-");
});

visit(
  "a maze is painted, its pieces are placed, and it is solved",
  "v=1&puzzle=monocycle&board=......-......-......&rider=0.0.0.north&goal=2.5.0",
  async (page) => {
    await edit(page);
    await page.drag(6, [1, 0], [1, 5]);
    await page.addressHas("board=......-xxxxxx-......");
    await page.click("#edit-solve");
    await page.shows("#status.bad", "There is no way to the goal.");

    await edit(page);
    await page.drag(6, [0, 0], [1, 1], [1, 0], [2, 0]);
    await page.fill("#tools label:nth-of-type(1) select", "east");
    await page.fill("#tools label:nth-of-type(3) select", "2");
    await page.click("#tools button", "Goal");
    await page.run(() => document.getElementById("board").focus());
    await page.press("Right", "Right", " ");
    await page.addressHas("board=......-xxxxxx-......&rider=2.0.0.east&goal=2.2.2");
    await page.click("#edit-solve");
    await page.shows("#outcome", "Time: 2. That is the optimum.");
  },
);

visit("an editor undoes a stroke or a size at a time", LANE, async (page) => {
  await edit(page);
  await page.drag(6, [1, 1], [1, 2], [1, 3]);
  await page.fill("#width", "3");
  await page.addressHas("board=...-...&rider=0.0.0.north&goal=0.2.0");
  await page.click("#edit-undo");
  await page.addressHas("board=......-....x.&");
  await page.click("#edit-undo");
  await page.addressHas(LANE);
  await page.click("#edit-redo");
  await page.addressHas("board=......-....x.&");
});

visit("Edit after Solve leaves the start where it was", LANE, async (page) => {
  await page.click("#solve");
  await page.shows("#headline", "Arrived!");
  await edit(page);
  await page.drag(6, [1, 1]);
  await page.addressHas("board=......-..xxx.&rider=0.0.0.north&goal=0.5.0");
});

visit("an editor that changes nothing, or is left, costs nothing", "puzzle=2048", async (page) => {
  const made = await play(page, 4);
  await edit(page);
  await page.click("#edit-play");
  await page.shows("#made", made);
  assert.equal((await page.kept()).length, 1);
  await edit(page);
  await page.click("#edit-clear");
  await page.shows("#status", /tiles of your own game/);
  await page.click("#edit-cancel");
  await page.shows("#made", made);
});

visit("a slip in a pasted board is mended on the board, time after time", NEAR, async (page) => {
  for (const [text, board] of [
    ["1 2 3/4 5 6/0 7 7", "4.5.6-0.7.8"],
    ["4 1 3/7 2 6/0 5 5", "7.2.6-0.5.8"],
  ]) {
    await edit(page);
    await page.fill("#board-text", text);
    await page.click('[aria-invalid="true"]');
    await page.press("8");
    await page.click("#edit-play");
    await page.addressHas(board);
  }
});

visit("neither Clear nor a smaller size loses a drawing", LANE, async (page) => {
  await edit(page);
  await page.drag(6, [0, 3]);
  await page.fill("#width", "2");
  await page.fill("#width", "6");
  await page.addressHas("board=...x..-.xxxx.");
  await page.click("#edit-clear");
  await page.reload();
  await page.click("#kept-open");
  await page.click("#kept .open:not([aria-current])");
  await page.addressHas("board=...x..-.xxxx.");
});

visit("a goal with repeated tiles is typed, and runs count as moves", NEAR, async (page) => {
  await edit(page);
  await page.fill("#board-text", "0 1 1/2 2 1/3 3 2");
  await page.shows("#status.bad", /appears twice/);
  await page.fill("#goal-text", "1 1 1/2 2 2/3 3 0");
  await page.addressHas("board=0.1.1-2.2.1-3.3.2&goal=1.1.1-2.2.2-3.3.0");
  await page.click("#edit-play");
  await page.shows("#optimum", "4");
  await page.click("#multi");
  await page.shows("#optimum", "2");
  await page.shows("#cost", /^The solver searched \d+ positions/);
  await page.click("#solve");
  await page.shows("#compact", "L2U2");
  assert.deepEqual(await page.texts(".tile.next"), ["1"]);
  await page.press("Left", "Left", "Up", "Up");
  await page.shows("#outcome", /2.*That is the optimum/);
});

visit("separators between typed tiles move on by one cell", PAIR, async (page) => {
  await edit(page);
  await page.click("#edit-clear");
  await page.click("#board input");
  await page.press("[[2, 4, 8 , 16],", "Enter", "[32, , 64，128 / 2  4");
  await page.addressHas("board=2.4.8.16-32.0.64.128-2.0.4.0-");
  await page.click("#edit-next");
  await page.press("8");
  await page.addressHas("-2.0.4.8-");
});

visit("a tile of 2048 that is half typed is no error", PAIR, async (page) => {
  await edit(page);
  const statuses = await page.record("#status");
  for (const key of "1024, 512, ") {
    await page.press(key);
    await page.settled();
  }
  await page.addressHas("board=1024.512.0.0-");
  assert.doesNotMatch(await statuses(), /Row/);
});

visit("a board that is half typed is no error until it is to be played", NEAR, async (page) => {
  await edit(page);
  const statuses = await page.record("#status");
  for (const [at, tile] of [..."81357264"].entries()) {
    await page.press(`${tile} `);
    await page.shows(`#board input:nth-child(${at + 1})`, tile);
    // The next key would cancel the check of this cell.
    await page.settled();
  }
  assert.doesNotMatch(await statuses(), /Row|twice/);
  await page.click("#edit-play");
  await page.shows("#status.bad", /^Row/);
  await page.click("#board-text");
  await page.press("1 2 3/4");
  await page.settled();
  await page.shows("#status", "");
  await page.press(" 5 6/7 0 8");
  await page.shows("#status", "This can be solved.");
});

visit("a maze's text outlives its slip, and brings its query", LANE, async (page) => {
  await edit(page);
  await page.fill("#board-text", "S..\n.o.\n..T");
  await page.shows("#text-fault mark", /^o/);
  await page.drag(6, [0, 2]);
  await page.addressHas("board=..x...-");
  await page.shows("#board-text", "S..\n.o.\n..T");
  await page.fill("#board-text", "..X\n...\n");
  await page.shows("#status", /names no start or goal/);
  const problems = await page.engine("problems");
  await page.fill("#board-text", problems.find(({ name }) => name === "monocycle").example_input);
  await page.addressHas("rider=1.1.0.east&goal=5.3.3");
});

visit("the maze's cursor shows, and a goal out of reach is noticed", LANE, async (page) => {
  await edit(page);
  await page.click("#tools button", "Walls");
  await page.press("Right", "Right", " ");
  await page.shows("#status.bad", "There is no way to the goal.");
  const cursor = await page.run(
    () => getComputedStyle(document.querySelector(".cursor")).visibility,
  );
  assert.equal(cursor, "visible");
  await page.press(" ");
  await page.shows("#status", "");
});
