// One server and one browser for all tests. A test fails if the page is left showing a fault.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { launch } from "./browsers.js";
import { hostSite, serve, SITE } from "./host.js";
import { Page } from "./page.js";

export const PAIR = "v=1&puzzle=2048&board=2.2.0.0-0.0.0.0-0.0.0.0-0.0.0.8&score=0";
export const NEAR = "v=1&puzzle=sliding&board=1.2.3-0.4.6-7.5.8";
export const LANE = "v=1&puzzle=monocycle&board=......-.xxxx.&rider=0.0.0.north&goal=0.5.0";

export const host = await (SITE ? hostSite() : serve());
const usual = await launch();

after(() => Promise.all([usual.quit(), host.stop()]));

/**
 * A test that starts on the address with this `hash`, and with only what is `stored`.
 * With a `device`, it has a browser of its own.
 */
export function visit(name, hash, body, { stored = {}, device, skip } = {}) {
  test(name, { skip }, async (context) => {
    const driver = device ? await launch(device) : usual;
    if (device) context.after(() => driver.quit());
    const page = new Page(driver, host.url);
    await page.navigate(() => driver.get(`${host.url}icon.svg`));
    await page.run((stored) => {
      localStorage.clear();
      for (const [key, value] of Object.entries(stored)) localStorage.setItem(key, value);
    }, stored);
    await page.goTo(hash);
    await body(page);
    assert.deepEqual(await page.texts("#fault"), []);
  });
}

export const fixture = (name) =>
  readFile(new URL(`../../crates/quadrille/fixtures/${name}`, import.meta.url), "utf8");

export async function edit(page) {
  await page.click("#edit");
  await page.shows("#width");
}

/** Has the editor follow a game of 2048 whose first row starts with these tiles. */
export async function follow(page, tiles) {
  await page.click("#follow");
  await page.shows("#status", /tiles of your own game/);
  await page.press(tiles);
  await page.click("#edit-follow");
}

export const spawn = (tile, row, col) =>
  `[aria-label="A new ${tile} in row ${row}, column ${col}"]`;

/** Makes at least so many moves of 2048 by hand, and gives their number. */
export async function play(page, least) {
  const made = async () => Number(await page.shows("#made"));
  while ((await made()) < least) await page.press("asdw");
  // Keys are served in turn, so they are all through once the hint has come.
  await page.press("t");
  await page.shows("#status", /^Hint/);
  return String(await made());
}
