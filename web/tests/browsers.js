// Starts a browser through WebDriver. BROWSER names it: chromium, firefox or webkit.

import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { Builder } from "selenium-webdriver";
import chrome from "selenium-webdriver/chrome.js";
import firefox from "selenium-webdriver/firefox.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

export const BROWSER = process.env.BROWSER ?? "chromium";

/** How long anything is waited for, in milliseconds. Only a test that fails should use it up. */
export const PATIENCE = Number(process.env.PATIENCE ?? 180_000);

function program(...names) {
  const folders = process.env.PATH.split(path.delimiter);
  const found = names.flatMap((name) => folders.map((it) => path.join(it, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on the path`);
  return found;
}

const LAUNCHERS = {
  chromium({ phone, language = "en-US", flags = [] }) {
    const options = new chrome.Options()
      .setChromeBinaryPath(process.env.CHROMIUM ?? program("chromium"))
      .addArguments("--headless", "--no-sandbox", "--disable-gpu", `--accept-lang=${language}`)
      .addArguments("--disable-background-networking", "--disable-component-update", ...flags);
    if (phone) options.setMobileEmulation({ deviceMetrics: { ...phone, pixelRatio: 1 } });
    const service = new chrome.ServiceBuilder(program("chromedriver"));
    return chrome.Driver.createSession(options, service.build());
  },
  firefox({ language = "en-US" }) {
    const options = new firefox.Options()
      .setBinary(program("firefox-esr", "firefox"))
      .addArguments("-headless")
      .setPreference("intl.accept_languages", language);
    const service = new firefox.ServiceBuilder(program("geckodriver"));
    return firefox.Driver.createSession(options, service.build());
  },
  // It has no headless mode, so it runs under xvfb-run.
  async webkit() {
    const port = await findFreePort();
    const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
    const service = spawn(program("WebKitWebDriver"), [`--port=${port}`], { env, stdio: "ignore" });
    service.unref();
    process.on("exit", () => service.kill());
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, PATIENCE);
    return new Builder().usingServer(url).withCapabilities({ browserName: "MiniBrowser" }).build();
  },
};

export async function launch(options = {}) {
  const driver = await LAUNCHERS[BROWSER](options);
  await driver.manage().setTimeouts({ script: PATIENCE });
  if (!options.phone) await driver.manage().window().setRect({ width: 1280, height: 1000 });
  return driver;
}
