// Languages, themes and phones.

import assert from "node:assert/strict";
import { BROWSER } from "./browsers.js";
import { LANE, NEAR, PAIR, visit } from "./harness.js";

visit("walls and roads are told apart in both themes", LANE, async (page) => {
  const brightness = (selector) =>
    page.run((selector) => {
      const channels = getComputedStyle(document.querySelector(selector)).fill.match(/\d+/g);
      return channels.reduce(
        (sum, it, at) => sum + [0.21, 0.72, 0.07][at] * (it / 255) ** 2.2,
        0.05,
      );
    }, selector);
  const contrasts = [];
  for (let theme = 0; theme < 2; theme++) {
    contrasts.push((await brightness(".floor")) / (await brightness(".walls")));
    await page.click("#theme");
  }
  assert.ok(Math.max(...contrasts) > 4.5 && Math.min(...contrasts) < 1 / 4.5, `${contrasts}`);
});

visit("every fixed word has its Chinese", LANE, async (page) => {
  await page.click("#edit");
  await page.shows("#tools select");
  await page.click("#language");
  const words = await page.run(() =>
    [...document.querySelectorAll("[data-say], [data-label]")].map((element) =>
      element.dataset.say ? element.textContent : element.ariaLabel,
    ),
  );
  assert.ok(words.length > 50);
  assert.deepEqual(
    words.filter((text) => !/\p{Script=Han}/u.test(text)),
    [],
  );
});

visit(
  "a Chinese phone plays by swiping, and nothing is out of view",
  PAIR,
  async (page) => {
    await page.shows('[data-tab="sliding"]', "滑块拼图");
    await page.touch(...[250, 200, 120].map((x) => ({ x, y: 250 })));
    await page.shows("#score", "4");
    // The tap that follows a swipe counts.
    const { x, y } = await page.box("#undo");
    await page.touch({ x: x + 20, y: y + 20 });
    await page.shows("#score", "0");
    const overflowing = () =>
      page.run(() =>
        [document.documentElement, ...document.querySelectorAll("pre, #easel, button")]
          .filter(
            (it) => it.scrollWidth > it.clientWidth + 1 || it.getBoundingClientRect().right > 361,
          )
          .map((it) => it.id || it.outerHTML),
      );
    for (const hash of [PAIR, NEAR, LANE]) {
      await page.goTo(hash);
      await page.shows("#edit");
      assert.deepEqual(await overflowing(), []);
      await page.click("#edit");
      await page.shows("#width");
      assert.deepEqual(await overflowing(), []);
    }
    for (const problem of ["uva227", "xtu1239", "uva10181"]) {
      await page.goTo(`judge=${problem}`);
      await page.click("#example");
      await page.fill("#mine", "x".repeat(99));
      await page.shows('[aria-busy="false"] #verdict', "WA · 答案错误");
      assert.deepEqual(await overflowing(), []);
      const words = (await page.texts("#judge :is(h2, p, button, label, summary), #story")).join(
        " ",
      );
      assert.doesNotMatch(words, /\b(the|is|of|case|line)\b/i);
    }
  },
  {
    device: { phone: { width: 360, height: 640, touch: true }, language: "zh-CN" },
    skip: BROWSER !== "chromium" && "only Chromium stands in for a phone",
  },
);

visit("every sentence on the screen follows a change of language", LANE, async (page) => {
  await page.fill("#speed", "1000");
  await page.click("#solve");
  await page.shows("#headline", "Arrived!");
  await page.open("a.game", "not a game");
  await page.shows("#fault", /expected/);
  await page.click("#language");
  await page.shows("#fault", /应为/);
  const text = await page.run(() => document.querySelector("main").innerText);
  assert.doesNotMatch(text.replace("hjkl", ""), /[a-z]{3}/);
  await page.click("#deal");
  await page.lacks("#fault");
});
