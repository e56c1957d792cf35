// The judge tab.

import assert from "node:assert/strict";
import { visit } from "./harness.js";

const MAZES = "1 6\nS....T\n1 3\nS#T\n0 0\n";
const ANSWER = "Case #1\nminimum time = 6 sec\n\nCase #2\ndestination not reachable\n";

visit("a pasted input is answered, explained and compared", "judge=uva10047", async (page) => {
  await page.fill("#input", MAZES);
  await page.shows("#story", /The least time is 6/);
  await page.shows("#output", ANSWER.trim());
  await page.until(() => page.run(() => document.getElementById("picture").naturalWidth > 99));
  await page.fill("#mine", ANSWER.replace("6", "7"));
  await page.shows("#verdict", /^WA/);
  assert.deepEqual(await page.texts("#difference mark"), ["6", "7"]);
  await page.fill("#mine", ANSWER.replace("#1", "#"));
  await page.shows("#difference", /Yours, line 1/);
  assert.deepEqual(await page.texts("#difference mark"), ["#1", "#"]);
  await page.fill("#mine", `${ANSWER}\n`);
  await page.shows("#verdict", /^PE/);
  await page.fill("#mine", ANSWER);
  await page.fill("#case", "2");
  await page.addressHas("case=2");
  await page.reload();
  await page.shows("#verdict", /^AC/);
  await page.shows("#story", /There is no route/);
  await page.click("#language");
  await page.shows("#story", /第 2 组/);
});

visit(
  "the real difference is marked and named, and its case explained",
  "judge=uva10047",
  async (page) => {
    await page.fill("#input", MAZES);
    await page.fill("#mine", ANSWER.replace("sec", "sec ").replace("not ", "not\u00a0"));
    await page.shows("#difference mark", "‹U+00A0›");
    await page.shows(".legend", /· space.*‹U\+00A0› no-break space/);
    await page.shows("#case", "2");
    await page.shows("#story", /There is no route/);
  },
);

visit("junk is no answer, and the page says what it judges", "judge=monocycle", async (page) => {
  await page.fill("#input", ".X.\n0 0 0 0\n0 2 0\n");
  await page.fill("#mine", "Segmentation fault");
  await page.shows("#verdict", /^WA/);
  await page.fill("#mine", "no route");
  await page.shows("#verdict", /^AC/);
  await page.shows("#judged", /Only the last line is judged/);
});

visit("where many answers are right, it says why the moves fail", "judge=hdu1043", async (page) => {
  await page.fill("#input", "1 2 3 4 5 6 7 x 8\n1 2 3 4 5 x 7 8 6\n");
  for (const [output, why] of [
    ["r \nudr\n", /Line 2 .*move 3, `r`, takes the gap out/],
    ["r\nu\n", /do not end on the goal/],
    ["r\nD\n", /`D` is none of the moves/],
    ["r\nunsolvable\n", /does have a solution/],
    ["r\n", /ends before it/],
  ]) {
    await page.fill("#mine", output);
    await page.shows("#difference p", why);
    await page.shows("#case", "2");
  }
});

visit(
  "an error is shown at its line, and pasted markup stays text",
  "judge=xtu1239",
  async (page) => {
    await page.fill("#input", "1\n2 2 2 2\n0 <b>x</b><img/src=x> 0 0\n");
    await page.shows("#error-place", "Line 3, column 3");
    await page.shows("#error-snippet", /<b>x<\/b><img/);
    await page.lacks("#findings b, #input-error img");
    await page.click("#error-jump");
    assert.equal(await page.run(() => document.getElementById("input").selectionStart), 10);
    assert.match((await page.kept())[0], /<b>x<\/b>/);
  },
);

visit("input that fits another problem offers a switch to it", "judge=xtu1239", async (page) => {
  await page.fill("#input", MAZES);
  await page.click("#error-switch", "Switch to uva10047");
  await page.shows("#output", ANSWER.trim());
});

visit(
  "a long input is shared whole, and an address without it says so",
  "judge=uva10047",
  async (page) => {
    const long = MAZES.replace("0 0\n", "").repeat(200);
    await page.fill("#input", long);
    await page.fill("#case", "7");
    const address = await page.addressHas("kept=");
    await page.click("#judge-share");
    const link = await page.shows("#share-link", /input=/);
    await page.shows("#share-note", /It is long/);
    for (const [url, selector, text] of [
      [address, "#judge-note", /came without its text/],
      [link, "#cases", "/ 400"],
    ]) {
      await page.goToAsStranger(url);
      await page.shows(selector, text);
    }
    await page.shows("#case", "7");
  },
);

visit("every problem's example has its answer", "judge=uva227", async (page) => {
  for (const problem of await page.engine("problems")) {
    await page.fill("#problem", problem.name);
    await page.click("#example");
    await page.shows('#findings[aria-busy="false"] #explanation');
    await page.shows("#output", problem.example_output.trim());
  }
});
