import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { addressHas, pressAll, shows, url, visit } from "./harness.js";

const PAIR = "v=1&puzzle=2048&board=2.2.0.0-0.0.0.0-0.0.0.0-0.0.0.8&score=0";
const NEAR = "v=1&puzzle=sliding&board=1.2.3-0.4.6-7.5.8";
const LANE = "v=1&puzzle=monocycle&board=......-.xxxx.&rider=0.0.0.north&goal=0.5.0";

const spoken = (page) => page.locator("#spoken").textContent();

visit("2048 is played, undone, redone with the same spawn, and reloaded", PAIR, async (page) => {
  await pressAll(page, "ArrowLeft");
  await shows(page, "#score", "4");
  const after = await spoken(page);
  await pressAll(page, "u");
  await shows(page, "#score", "0");
  await page.click("#redo");
  await shows(page, "#made", "1");
  assert.equal(await spoken(page), after);

  await pressAll(page, "d", "j", "a");
  await shows(page, "#made", "4");
  const last = await spoken(page);
  await page.reload();
  await shows(page, "#made", "4");
  assert.equal(await spoken(page), last);
  await page.click("#rewind");
  await shows(page, "#score", "0");
  await shows(page, "#best", /^[1-9]/);
});

visit("a link restores the position in another browser", "puzzle=monocycle", async (page) => {
  await pressAll(page, "ArrowRight");
  await addressHas(page, "east");
  const other = await page.context().browser().newPage({ locale: "en-US" });
  await other.goto(page.url());
  await shows(other, "#spoken", await spoken(page));
  assert.equal(await other.getAttribute(".walls", "d"), await page.getAttribute(".walls", "d"));
  await other.close();
});

visit(
  "a win asks whether to go on",
  "v=1&puzzle=2048&board=1024.1024.0-0.0.0-0.0.0",
  async (page) => {
    await pressAll(page, "ArrowLeft");
    await shows(page, "#headline", "You won!");
    await page.click("#go-on");
    await pressAll(page, "t");
    await shows(page, "#status", /^Hint: /);
    await page.selectOption("#speed", "1000");
    await page.click("#solve");
    await shows(page, "#headline", "Game over");
  },
);

visit("neither Back nor a stray new game loses the moves", NEAR, async (page) => {
  await pressAll(page, "ArrowUp");
  await shows(page, "#made", "1");
  await addressHas(page, "board=1.2.3-7.4.6");
  for (const tab of ["judge", "sliding"]) await page.click(`[data-tab="${tab}"]`);
  await shows(page, "#made", "1");
  await pressAll(page, "ArrowLeft");
  await shows(page, "#made", "2");
  await page.goBack();
  await page.locator("#input").waitFor();
  await page.goBack();
  await shows(page, "#made", "2");
  await pressAll(page, "n");
  await shows(page, "#status", "Undo brings the last game back.");
  await pressAll(page, "u");
  await shows(page, "#made", "2");
});

visit("Back returns to a link that was only looked at", NEAR, async (page) => {
  await page.click('[data-tab="judge"]');
  await page.locator("#input").waitFor();
  await page.goBack();
  await shows(page, "#optimum", "3");
});

visit("a late write of the address does not undo a click on a tab", NEAR, async (page) => {
  await page.clock.install();
  await page.reload();
  await shows(page, "#optimum", "3");
  await page.clock.runFor(1000);
  await page.evaluate(async () => {
    const { redraw } = await import("./table.js");
    document.querySelector('[data-tab="2048"]').click();
    redraw();
  });
  await shows(page, "#score", "0");
});

visit("a slow reload keeps a move that was made meanwhile", NEAR, async (page) => {
  await shows(page, "#optimum", "3");
  await page.route(url, (route) => setTimeout(() => route.continue(), 1500));
  await page.evaluate(async () => {
    const { press } = await import("./table.js");
    addEventListener("beforeunload", () => press("L"));
  });
  await page.reload();
  await shows(page, "#made", "1");
});

visit("autoplay pauses and steps", PAIR, async (page) => {
  await page.click("#solve");
  await shows(page, "#made", /^([3-9]|\d\d)/);
  await page.click("#run");
  await page.locator('#run[aria-pressed="false"]').waitFor();
  const made = Number(await page.textContent("#made"));
  await page.click("#step");
  await shows(page, "#made", String(made + 1));
});

visit("tiles slide by click and by key, and a hint leads on", NEAR, async (page) => {
  await shows(page, "#optimum", "3");
  await page.locator(".tile", { hasText: "4" }).click();
  await shows(page, "#made", "1");
  await page.click("#hint");
  await shows(page, ".tile.next", "5");
  await pressAll(page, "ArrowUp", "ArrowLeft");
  await shows(page, "#outcome", "Moves: 3. That is the optimum.");
});

visit("a maze shows its search, and its route can be rewound", LANE, async (page) => {
  await page.click("#solve");
  await shows(page, "#headline", "Arrived!");
  await shows(page, "#search-note", "The search at time 6");
  const dots = () =>
    page.$$eval(
      ".search .dots",
      (all) =>
        all
          .map((it) => it.getAttribute("d"))
          .join("")
          .split("M").length - 1,
    );
  const atTheEnd = await dots();
  await page.locator("#search-time").fill("2");
  assert.equal(await dots(), 2);
  assert.ok(atTheEnd > 6);
  await page.click("#rewind");
  await page.click("#step");
  await shows(page, "#status", "Move 1 of 6");
  await page.locator("#scrub").fill("4");
  await shows(page, "#spoken", /Rider at 0, 3, facing East, on colour 3/);
});

visit("a game is saved to a file and opened again", NEAR, async (page) => {
  await pressAll(page, "ArrowLeft");
  await shows(page, "#made", "1");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  const buffer = await readFile(await download.path());
  await page.click('[data-tab="2048"]');
  await page.locator("#score").waitFor();
  const open = (buffer) =>
    page.setInputFiles("#file", { name: "a.game", mimeType: "text/plain", buffer });
  await open(Buffer.from(String(buffer).replace("made 1", "made 0")));
  await shows(page, "#fault", /damaged/);
  await open(buffer);
  await shows(page, "#optimum", "3");
  await shows(page, "#made", "1");
});

visit(
  "a bad link is reported, and a game is still offered",
  "v=1&puzzle=2048&board=2.3-0.0",
  async (page) => {
    await shows(page, "#fault", /3 is not/);
    assert.equal(await page.locator(".tile[data-rank]").count(), 2);
  },
);

visit(
  "a phone plays by swiping, in Chinese, in the dark and without motion",
  PAIR,
  async (page) => {
    await shows(page, '[data-tab="sliding"]', "滑块拼图");
    const touch = await page.context().newCDPSession(page);
    for (const [type, x] of [
      ["touchStart", 250],
      ["touchMove", 200],
      ["touchMove", 120],
      ["touchEnd"],
    ]) {
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y: 300 }] : [] });
    }
    await shows(page, "#score", "4");
    assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
    const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(await paper(), "rgb(18, 21, 28)");
    await page.click("#theme");
    assert.equal(await paper(), "rgb(247, 246, 241)");
    for (const hash of [NEAR, LANE, "judge=uva227&input=Z"]) {
      await page.goto(`${url}#${hash}`);
      await page.reload();
      await page.locator("section:visible").waitFor();
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    }
    await page.tap("#language");
    await shows(page, '[data-tab="sliding"]', "Sliding");
  },
  {
    viewport: { width: 320, height: 640 },
    hasTouch: true,
    isMobile: true,
    locale: "zh-CN",
    colorScheme: "dark",
    reducedMotion: "reduce",
  },
);

visit("every fixed word has its Chinese", LANE, async (page) => {
  await page.click("#edit");
  await page.locator("#tools select").first().waitFor();
  await page.click("#language");
  const words = await page.$$eval("[data-say], [data-label]", (marked) =>
    marked.map((element) => (element.dataset.say ? element.textContent : element.ariaLabel)),
  );
  assert.ok(words.length > 50);
  assert.deepEqual(
    words.filter((text) => !/\p{Script=Han}/u.test(text)),
    [],
  );
});
