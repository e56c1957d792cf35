import assert from "node:assert/strict";
import { shows, visit } from "./harness.js";

const MAZES = "1 6\nS....T\n1 3\nS#T\n0 0\n";
const ANSWER = "Case #1\nminimum time = 6 sec\n\nCase #2\ndestination not reachable\n";

visit("a pasted input is answered, explained and compared", "judge=uva10047", async (page) => {
  await page.fill("#input", MAZES);
  await shows(page, "#story", /The least time is 6/);
  assert.equal(await page.textContent("#output"), ANSWER);
  assert.ok(
    await page.$eval("#picture", (picture) =>
      picture.decode().then(() => picture.naturalWidth > 99),
    ),
  );
  await page.fill("#case", "2");
  await shows(page, "#story", /There is no route/);

  await page.fill("#mine", ANSWER.replace("6", "7"));
  await shows(page, "#verdict", /^WA/);
  assert.deepEqual(await page.locator("#difference mark").allTextContents(), ["6", "7"]);
  await page.fill("#mine", `${ANSWER}\n`);
  await shows(page, "#verdict", /^PE/);
  await page.fill("#mine", ANSWER);
  await page.reload();
  await shows(page, "#verdict", /^AC/);
  assert.equal(await page.inputValue("#input"), MAZES);
  await page.click("#language");
  await shows(page, "#story", /最短时间是 6/);
});

visit(
  "an error is shown at its line, and pasted markup stays text",
  "judge=xtu1239",
  async (page) => {
    await page.fill("#input", "1\n2 2 2 2\n0 <b>x</b><img/src=x> 0 0\n");
    await shows(page, "#error-place", "Line 3, column 3");
    await shows(page, "#error-snippet", /<b>x<\/b><img/);
    assert.equal(await page.locator("#findings b, #input-error img").count(), 0);
    await page.click("#error-jump");
    assert.equal(await page.$eval("#input", (input) => input.selectionStart), 10);
  },
);

visit("every problem's example has its answer", "judge", async (page) => {
  for (const problem of await page.evaluate(async () => (await fetch("api/problems")).json())) {
    await page.selectOption("#problem", problem.name);
    await page.click("#example");
    await page.locator('#findings[aria-busy="false"] #explanation').waitFor();
    assert.equal(await page.textContent("#output"), problem.example_output);
  }
});
