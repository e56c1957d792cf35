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

// Hints that are dropped while the server unpacks its weights would pile up, and make it refuse more.
if (!SITE) {
  const { game } = await host.ask("deal", { puzzle: "2048", width: 4, height: 4 });
  await host.ask("hint", { game });
}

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
    await page.leave();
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

/** Plays 2048 by hand until exactly so many moves are made, and gives that number as it is shown. */
export async function play(page, moves) {
  await page.run(() => {
    window.released = 0;
    document.onkeyup = () => window.released++;
  });
  for (let pressed = 0; ;) {
    // Firefox's driver may return before the page has had all the keys.
    await page.until(() => page.run((pressed) => window.released === pressed, pressed));
    await page.settled();
    const missing = moves - Number(await page.shows("#made"));
    if (missing <= 0) return String(moves);
    assert.ok(pressed < 9 * moves, "the keys make no moves");
    await page.press(...Array.from({ length: missing }, () => "asdw"[pressed++ % 4]));
  }
}
