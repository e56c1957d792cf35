// Starts the real binary and a headless Chromium, and fails a test on any console error.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const target = path.join(import.meta.dirname, "../../../../target");
const env = { ...process.env, QUADRILLE_CACHE: path.join(target, "tmp/cache") };
const binary = process.env.QUADRILLE_BIN ?? path.join(target, "debug/quadrille");
const server = spawn(binary, ["serve", "--port", "0"], {
  env,
  stdio: ["ignore", "pipe", "ignore"],
});
const [firstLine] = await once(createInterface(server.stdout), "line");
export const url = firstLine.match(/http\S+/)[0];

const onPath = process.env.PATH.split(path.delimiter).map((folder) =>
  path.join(folder, "chromium"),
);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
});

after(async () => {
  await browser.close();
  server.kill();
});

/** A test in a fresh browser profile, which starts on the address with this `hash`. */
export function visit(name, hash, body, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({ locale: "en-US", ...options });
    const page = await context.newPage();
    const errors = [];
    page.setDefaultTimeout(20_000);
    page.on(
      "console",
      (message) => ["error", "warning"].includes(message.type()) && errors.push(message.text()),
    );
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("request", (request) => request.url().includes(url) || errors.push(request.url()));
    await page.goto(`${url}#${hash}`);
    await page.locator("section:visible").waitFor();
    await body(page);
    assert.deepEqual(errors, []);
    await context.close();
  });
}

/** Waits until the element is visible with this text, or with a match of this pattern. */
export async function shows(page, selector, text) {
  const pattern =
    text instanceof RegExp ? text : new RegExp(`^${text.replace(/[^\w\s]/g, "\\$&")}$`);
  await page.locator(selector).filter({ hasText: pattern }).first().waitFor();
}

export async function pressAll(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function addressHas(page, part) {
  await page.waitForURL((address) => address.hash.includes(part));
}
