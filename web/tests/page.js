// The page object through which tests act on the page and read it. Each method retries until it
// succeeds or times out.

import { setTimeout as sleep } from "node:timers/promises";
import { Key } from "selenium-webdriver";
import { PATIENCE } from "./browsers.js";

const KEYS = {
  ...{ Up: Key.ARROW_UP, Down: Key.ARROW_DOWN, Left: Key.ARROW_LEFT, Right: Key.ARROW_RIGHT },
  ...{ Enter: Key.RETURN, Tab: Key.TAB, Escape: Key.ESCAPE },
};

const matches = (text, wanted) => (wanted instanceof RegExp ? wanted.test(text) : text === wanted);

export class Page {
  constructor(driver, url) {
    Object.assign(this, { driver, url });
  }

  run(script, ...values) {
    return this.driver.executeScript(script, ...values);
  }

  /** Calls a function of the page's api.js. */
  engine(name, ...values) {
    const call = async (name, values) => {
      const api = await import(new URL("api.js", document.querySelector("script").src));
      return api[name](...values).then(JSON.stringify, (error) =>
        JSON.stringify({ error: error.fault }),
      );
    };
    return this.run(call, name, values).then(JSON.parse);
  }

  /** Waits until the game has served every key and click so far. It serves them in turn. */
  settled() {
    return this.run(async () => {
      const game = await import(new URL("game.js", document.querySelector("script").src));
      await game.enqueue(async () => {});
    });
  }

  /** Calls `look` until its result satisfies `holds`, and returns that result. */
  async until(look, holds = Boolean, what = look) {
    // Looking less often as time goes on leaves a busy machine to the page.
    for (const start = Date.now(); ; await sleep(Math.min(15 + (Date.now() - start) / 4, 500))) {
      const [seen, error] = await look().then(
        (value) => [value],
        (error) => [undefined, error],
      );
      // Firefox gives null for a script that a navigation has cut short.
      if (!error && seen !== null && holds(seen)) return seen;
      if (Date.now() - start < PATIENCE) continue;
      const said = await this.texts("#fault, #status");
      throw new Error(`${what}: saw ${error ?? JSON.stringify(seen)}; the page says ${said}`);
    }
  }

  /** The texts of the visible elements that match `selector`. */
  texts(selector) {
    return this.run(
      (selector) =>
        [...document.querySelectorAll(selector)]
          .filter((it) => it.getClientRects().length > 0)
          .map((it) => (it.matches("input, textarea, select") ? it.value : it.textContent.trim())),
      selector,
    );
  }

  async shows(selector, wanted = /(?:)/) {
    const isWanted = (text) => matches(text, wanted);
    const look = () => this.texts(selector);
    return (await this.until(look, (all) => all.some(isWanted), `${selector} ${wanted}`)).find(
      isWanted,
    );
  }

  lacks(selector) {
    return this.until(
      () => this.texts(selector),
      (all) => all.length === 0,
      `no ${selector}`,
    );
  }

  addressHas(part) {
    return this.until(
      () => this.run(() => location.href),
      (it) => it.includes(part),
      part,
    );
  }

  /** Waits for the new document itself: under load, Firefox's driver may return before it is there. */
  async navigate(start) {
    await this.run(() => void (document.isLeft = true));
    await start();
    await this.until(() => this.run(() => !document.isLeft));
  }

  /** Goes to `hash` as a link would, without a reload if the page is already open. */
  async goTo(hash) {
    const go = () => this.driver.get(`${this.url}#${hash}`);
    const [here] = (await this.driver.getCurrentUrl()).split("#");
    if (here === this.url) {
      // The old section stays on the screen until the page has heard of the new address.
      const follow = (hash) =>
        new Promise((resolve) => {
          addEventListener("popstate", () => resolve(), { once: true });
          if (location.hash === `#${hash}`) resolve();
          else location.hash = hash;
        });
      await this.run(follow, hash);
    } else await this.navigate(go);
    await this.shows("section");
  }

  /** Closes the page, but stays where its storage can be reached. */
  leave() {
    return this.navigate(() => this.driver.get(`${this.url}icon.svg`));
  }

  async reload() {
    await this.navigate(() => this.driver.navigate().refresh());
    await this.shows("section");
  }

  back() {
    return this.run(() => history.back());
  }

  /** The first visible element that matches `selector` and has this text. */
  async find(selector, text = /(?:)/) {
    const visible = (selector) =>
      [...document.querySelectorAll(selector)]
        .filter((it) => it.getClientRects().length > 0)
        .map((it) => [it, it.textContent.trim()]);
    const found = (await this.run(visible, selector)).find(([, own]) => matches(own, text));
    if (!found) throw new Error(`there is no ${selector} ${text}`);
    return found[0];
  }

  /**
   * The driver aims first and clicks later. If the element has moved or been drawn again in
   * between, the click is kept from whatever it hits, and is made again. So is one that the page
   * has dropped as the second half of a double tap.
   */
  click(selector, text) {
    const aim = (element) => {
      element.scrollIntoView({ block: "nearest" });
      removeEventListener("click", window.checkAim, true);
      window.hasMissed = false;
      window.checkAim = (event) => {
        removeEventListener("click", window.checkAim, true);
        window.hasMissed = event.defaultPrevented || !element.contains(event.target);
        if (!window.hasMissed) return;
        event.preventDefault();
        event.stopImmediatePropagation();
      };
      addEventListener("click", window.checkAim, true);
    };
    const click = async () => {
      const element = await this.find(selector, text);
      await this.run(aim, element);
      await element.click();
      return !(await this.run(() => window.hasMissed));
    };
    return this.until(click, Boolean, `a click on ${selector}`);
  }

  /** Two clicks on the same spot, whose times are as close as can be whatever the machine's load. */
  async doubleTap(selector, between, text) {
    const tapOnce = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const spot = { clientX: x + width / 2, clientY: y + height / 2 };
      const init = { ...spot, detail: 1, bubbles: true, cancelable: true };
      const events = [1, 2].map(() => new MouseEvent("click", init));
      window.tap = () =>
        document.elementFromPoint(spot.clientX, spot.clientY).dispatchEvent(events.shift());
      return window.tap();
    };
    // The page drops the first tap too, if it comes right after another click.
    await this.until(async () => this.run(tapOnce, await this.find(selector, text)));
    await between?.();
    await this.run(() => void window.tap());
  }

  /** Waits until the whole of each of these elements is on the screen. */
  async hasInView(...selectors) {
    const shareInView = (element) =>
      new Promise((resolve) => {
        const observer = new IntersectionObserver(([{ intersectionRatio }]) => {
          observer.disconnect();
          resolve(intersectionRatio);
        });
        observer.observe(element);
      });
    for (const selector of selectors) {
      const look = async () => this.run(shareInView, await this.find(selector));
      await this.until(look, (share) => share > 0.98, `${selector} in view`);
    }
  }

  /** Presses a button that saves a file, and gives the file's name and text. */
  async saved(id) {
    await this.shows(`#${id}`);
    return this.run(async (id) => {
      const [{ createObjectURL }, { click }] = [URL, HTMLAnchorElement.prototype];
      let file, name;
      URL.createObjectURL = (blob) => ((file = blob), "#");
      HTMLAnchorElement.prototype.click = function () {
        name = this.download;
      };
      document.getElementById(id).click();
      [URL.createObjectURL, HTMLAnchorElement.prototype.click] = [createObjectURL, click];
      return [name, await file.text()];
    }, id);
  }

  /** Opens an address as a browser would that has stored nothing. */
  async goToAsStranger(url) {
    await this.leave();
    await this.run(() => localStorage.clear());
    await this.navigate(() => this.driver.get(url));
    await this.shows("section");
  }

  /** A quick drag of a finger from the middle of the board. Chromium only. */
  async swipe(across, down) {
    const { x, y, width, height } = await this.box("#board");
    const points = [0, 0.5, 1].map((share) => ({
      x: x + width / 2 + share * across,
      y: y + height / 2 + share * down,
    }));
    const start = Date.now() / 1000;
    const send = (type, touchPoints, at) =>
      this.driver.sendDevToolsCommand("Input.dispatchTouchEvent", {
        ...{ type, touchPoints },
        // The finger's speed must not depend on the machine's load.
        timestamp: start + at / 100,
      });
    for (const [at, point] of points.entries())
      await send(at === 0 ? "touchStart" : "touchMove", [point], at);
    await send("touchEnd", [], points.length - 0.5);
  }

  /** Records each text that an element has from now on, since polling can miss a brief one. */
  async record(selector) {
    await this.run((selector) => {
      const element = document.querySelector(selector);
      window.recorded = [];
      new MutationObserver(() => window.recorded.push(element.textContent)).observe(element, {
        childList: true,
      });
    }, selector);
    return () => this.run(() => window.recorded.join("\n"));
  }

  /** Each is the name of a key, or letters to type. */
  async press(...keys) {
    await this.driver
      .actions()
      .sendKeys(...keys.map((key) => KEYS[key] ?? key))
      .perform();
  }

  /** Gives a field its whole value at once, as pasting over it or choosing does. */
  async fill(selector, value) {
    const set = (field, value) => {
      field.value = value;
      for (const kind of ["input", "change"])
        field.dispatchEvent(new Event(kind, { bubbles: true }));
    };
    await this.run(set, await this.until(() => this.find(selector)), value);
  }

  paste(text) {
    return this.run((text) => {
      const event = new Event("paste", { bubbles: true, cancelable: true });
      document.activeElement.dispatchEvent(
        Object.assign(event, { clipboardData: { getData: () => text } }),
      );
    }, text);
  }

  box(selector) {
    return this.run((it) => document.querySelector(it).getBoundingClientRect().toJSON(), selector);
  }

  /** Drags through these cells of a maze that is so many wide. */
  async drag(width, ...cells) {
    const floor = await this.until(() => this.box(".floor"));
    const centre = (at, from) => Math.round(from + ((at + 0.5) * floor.width) / width);
    const actions = this.driver.actions();
    cells.forEach(([row, col], at) => {
      actions.move({ x: centre(col, floor.x), y: centre(row, floor.y), duration: 0 });
      if (at === 0) actions.press();
    });
    await actions.release().perform();
  }

  async open(name, text) {
    await this.shows("section");
    await this.run(
      (name, text) => {
        const [field, transfer] = [document.getElementById("file"), new DataTransfer()];
        transfer.items.add(new File([text], name));
        field.files = transfer.files;
        field.dispatchEvent(new Event("change"));
      },
      name,
      text,
    );
  }

  /** The entries of the list of what is kept. */
  async kept() {
    await this.click("#kept-open");
    await this.shows("#kept");
    const entries = await this.texts("#kept .open");
    await this.click("#kept .heading button");
    return entries;
  }

  async openKept(text) {
    await this.click("#kept-open");
    // WebKit may make no click at all if the entry gets its picture and text while it is pressed.
    const open = async () => {
      await this.click("#kept .open", text);
      return this.run(() => !document.getElementById("kept").open);
    };
    await this.until(open);
  }

  /** Runs `body` in another of the browser's tabs, and returns to this one. */
  async inAnotherTab(hash, body) {
    const own = await this.driver.getWindowHandle();
    await this.driver.switchTo().newWindow("tab");
    try {
      await this.goTo(hash);
      await body();
    } finally {
      await this.driver.close();
      await this.driver.switchTo().window(own);
    }
  }
}
