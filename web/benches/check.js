// Checks programs on the static site and on the command line, and compares the results.
// Usage: SITE=DIR QUADRILLE_BIN=path/to/quadrille node web/benches/check.js PROGRAM...
//
// A program's folder is named after its problem. For a problem of one's own, that folder has the tests
// in `tests/NAME.in` and `tests/NAME.out`, and may have a `reference.c`.

import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { launch } from "../tests/browsers.js";
import { BINARY, hostSite } from "../tests/host.js";
import { Page } from "../tests/page.js";
import { peakMegabytes } from "./memory.js";

const LANGUAGES = { ".c": "c", ".cpp": "cpp", ".py": "python" };

/** With `VERDICTS=1`, no edit is searched for. */
const wantsEdits = !process.env.VERDICTS;

function problemOf(file) {
  const folder = path.resolve(path.dirname(file));
  const [tests, reference] = ["tests", "reference.c"].map((name) => path.join(folder, name));
  if (!existsSync(tests)) return [{ problem: path.basename(folder) }, [path.basename(folder)]];
  const read = (name) => readFileSync(path.resolve(tests, name), "utf8");
  const inputs = readdirSync(tests).filter((name) => name.endsWith(".in"));
  const samples = inputs.map((it) => ({ input: read(it), output: read(it.replace(/in$/, "out")) }));
  if (!existsSync(reference)) return [{ samples }, [tests]];
  const own = { samples, reference: { language: "c", text: read(reference) } };
  return [own, [tests, "--reference", reference]];
}

function onCommandLine(file, problem) {
  const cwd = mkdtempSync(path.join(tmpdir(), "quadrille-"));
  const search = wantsEdits ? [] : ["--search-time", "0"];
  const flags = ["check", ...problem, path.resolve(file), "--json", ...search];
  const { stdout } = spawnSync(BINARY, flags, { cwd, maxBuffer: 1 << 28 });
  rmSync(cwd, { recursive: true });
  return JSON.parse(String(stdout) || "{}");
}

async function onSite(page, file, problem) {
  const bytes = readFileSync(file, "latin1");
  const run = async (request, bytes, language, wantsEdits) => {
    const script = new URL("check/transport.js", document.querySelector("script").src);
    const { check, decode } = await import(script);
    const program = { language, text: (await decode({ bytes })).text };
    const [start, result] = [performance.now(), {}];
    const hear = ({ kind, en }) => {
      if (kind === "error") result.error = en.cause;
      if (kind !== "report" && kind !== "done") return;
      Object.assign(result, en);
      if (en.input !== null || ["AC", "CE"].includes(en.verdict)) {
        result.toVerdict ??= (performance.now() - start) / 1000;
      }
    };
    await check(
      { ...request, program, no_search: !wantsEdits },
      hear,
      new AbortController().signal,
    );
    return JSON.stringify({ ...result, toEnd: (performance.now() - start) / 1000 });
  };
  const language = LANGUAGES[path.extname(file)];
  return JSON.parse(await page.run(run, problem, bytes, language, wantsEdits));
}

const [driver, host] = await Promise.all([launch(), hostSite()]);
const page = new Page(driver, host.url);
const counts = { verdicts: [0, 0], lines: [0, 0], edits: [0, 0] };
const count = (name, isCounted, holds) => {
  if (isCounted) counts[name] = [counts[name][0] + Number(holds), counts[name][1] + 1];
};
try {
  await page.goTo("judge");
  for (const file of process.argv.slice(2)) {
    const [request, flags] = problemOf(file);
    const [site, native] = [await onSite(page, file, request), onCommandLine(file, flags)];
    const [own, first] = [site, native].map(({ lines = [] }) => lines.map(({ line }) => line));
    count("verdicts", true, site.verdict === native.verdict);
    count("lines", first.length > 0 && native.verdict !== "AC", own.includes(first[0]));
    count("edits", Boolean(native.fix), Boolean(site.fix));
    const times = [site.toVerdict, site.toEnd].map((it) => `${it?.toFixed(1)} s`).join(", ");
    const [one, other] = [site, native].map(
      ({ verdict, lines = [], fix }) =>
        `${verdict} [${lines.map(({ line }) => line)}]${fix ? " edit" : ""}`,
    );
    const sign = site.verdict === native.verdict ? " " : "≠";
    console.log(`${sign} ${file}: ${one} | ${other} | ${times} ${site.error ?? ""}`);
    if (process.env.VERBOSE) console.log(site);
  }
  for (const [name, [same, all]] of Object.entries(counts))
    console.log(`${name}: ${same} of ${all}`);
  console.log(`peak memory: ${peakMegabytes()} MB`);
} finally {
  await Promise.all([driver.quit(), host.stop()]);
}
