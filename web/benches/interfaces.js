// The page's part of `cargo bench --bench interfaces`: times the jobs in a file, and prints JSON. It makes
// the page's own requests in headless Chromium, so a board costs one to read it and one for its hint.
// Usage: node web/benches/interfaces.js JOBS serve|site

import { readFileSync } from "node:fs";
import { launch } from "../tests/browsers.js";
import { hostSite, serve } from "../tests/host.js";
import { Page } from "../tests/page.js";

const [list, kind] = process.argv.slice(2);
const LANGUAGES = { c: "c", py: "python", java: "java" };

async function medianSeconds({ feature, rounds }, text, language) {
  const script = document.querySelector("script").src;
  const { ask } = await import(new URL("api.js", script));
  const { check } = await import(new URL("check/transport.js", script));
  const hint = async (puzzle, text) =>
    ask("hint", { game: (await ask("read", { puzzle, text })).view.game });
  const hints = async (puzzle) => {
    for (const line of text.trim().split("\n")) await hint(puzzle, line);
  };
  let failure;
  const hear = ({ kind, en }) => kind === "error" && (failure = en.cause);
  const work = {
    Answer: () => ask("judge", { problem: "uva227", input: text }),
    Maze: () => hint("monocycle", text),
    Sliding: () => hints("sliding"),
    BestMove: () => hints("2048"),
    Check: () =>
      check({ problem: "uva227", program: { language, text } }, hear, new AbortController().signal),
  }[feature];
  await work();
  const times = [];
  while (times.length < rounds) {
    const start = performance.now();
    await work();
    times.push((performance.now() - start) / 1000);
  }
  if (failure) throw new Error(failure);
  return times.sort((one, other) => one - other)[rounds >> 1];
}

const [driver, host] = await Promise.all([launch(), kind === "site" ? hostSite() : serve()]);
const [page, times] = [new Page(driver, host.url), {}];
try {
  await page.goTo(host.key ? `key=${host.key}` : "welcome");
  for (const job of JSON.parse(readFileSync(list, "utf8"))) {
    const language = LANGUAGES[job.path.split(".").pop()];
    if (!job.fits_page || (kind === "site" && language === "java")) continue;
    times[job.name] = await page.run(medianSeconds, job, readFileSync(job.path, "utf8"), language);
  }
  console.log(JSON.stringify(times));
} finally {
  await Promise.all([driver.quit(), host.stop()]);
}
