// The half of the Judge tab that checks a program, on the static site and under `serve`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fixture, visit } from "./harness.js";
import { serve, SITE } from "./host.js";

const WRONG = readFileSync(new URL("../../examples/uva227-wrong.c", import.meta.url), "utf8");

/** Each is to print three times its input, and prints twice that in its last line. */
const DOUBLES = {
  c: '#include <stdio.h>\nint main() { int n; scanf("%d", &n);\nprintf("%d\\n", 2 * n); }',
  cpp: '#include <cstdio>\nint main() { int n; std::scanf("%d", &n);\nstd::printf("%d\\n", 2 * n); }',
  python: "n = int(input())\nprint(2 * n)",
  java: `public class Main { public static void main(String[] words) {
    int n = new java.util.Scanner(System.in).nextInt();\nSystem.out.println(2 * n); } }`,
  rust: `fn main() { let n: i32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!("{}", 2 * n); }`,
};

const OWN = "judge=own&source=&in1=5&out1=15";

/** A test under a server of its own, whose key the page has been given. */
function withServer(name, body, environment) {
  const run = async (page) => {
    const server = await serve(0, environment);
    page.url = server.url;
    try {
      await page.goTo(`key=${server.key}`);
      await body(page, server);
    } finally {
      await server.stop();
    }
  };
  visit(name, "welcome", run);
}

async function check(page, verdict) {
  await page.click("#check-start");
  await page.shows("#check-verdict h2, #no-verdict p", verdict);
}

async function checksEach(page, languages) {
  for (const language of languages) {
    await page.goTo(OWN);
    await page.fill("#program-text", DOUBLES[language]);
    await check(page, /^WA · Wrong answer on test 1 \(sample 1\)/);
    await page.shows("#failure .difference mark", "10");
    await page.click("#check-new");
    await page.lacks("#parts .card");
  }
}

function drop(page, name, bytes) {
  const send = (name, bytes) => {
    const dataTransfer = { types: ["Files"], files: [new File([new Uint8Array(bytes)], name)] };
    const event = new Event("drop", { bubbles: true, cancelable: true });
    document.body.dispatchEvent(Object.assign(event, { dataTransfer }));
  };
  return page.run(send, name, [...bytes]);
}

/** The usual host: the site, or else a server. */
const asUsual = (name, body) => (SITE ? visit(name, "welcome", body) : withServer(name, body));

withServer("the server checks a program in each language", (page) =>
  checksEach(page, Object.keys(DOUBLES)),
);

visit(
  "the site checks a program in each language",
  "welcome",
  (page) => checksEach(page, ["c", "cpp", "python"]),
  {
    skip: !SITE,
  },
);

asUsual("a wrong program gets its input, its line and on request its edit", async (page) => {
  await page.goTo("judge");
  await page.fill("#program-text", WRONG);
  await check(page, /^WA/);
  await page.shows("#failure pre", /^ABCDE\n/);
  await page.shows("#check-picture pre", /no final configuration/);
  await page.shows("#repair button", "Show the edit");
  await page.shows('.lines [data-mark="sure"]', /c > 5/);
  await page.shows("#steps li");
  await page.shows("#command", "quadrille check uva227 main.c");
  await page.lacks("#repair pre");
  await page.click("#language");
  await page.shows("#check-verdict h2", /答案错误/);
  await page.click("#language");
  await page.click("#repair button", "Show the edit");
  await page.shows("#repair .added", /c > 4/);
  await page.click("#repair button", "Apply it");
  await page.shows("#program-text", WRONG.replace("c > 5", "c > 4"));
  await page.click("#repair button", "Undo the edit");
  await page.shows("#program-text", WRONG);
  await page.reload();
  await page.shows("#program-text", WRONG);
});

asUsual(
  "a reference and a generator find what the sample misses, and Stop ends the search",
  async (page) => {
    await page.goTo(OWN);
    await page.fill("#program-text", "input()\nprint(15)");
    await page.fill("#reference-text", DOUBLES.python.replace("2 *", "3 *"));
    await page.fill("#generator-text", "import sys\nprint(int(sys.argv[1]) % 1000)");
    await check(page, /^WA .*the input of seed/);
    await page.fill("#program-text", "while True:\n    pass");
    await page.click("#check-start");
    await page.click("#check-stop");
    await page.shows("#report-note", /^Stopped/);
    await page.lacks("#check-progress");
    assert.equal((await page.kept()).length, 2);
  },
);

asUsual("a dropped file is read in its encoding, and what it replaces is kept", async (page) => {
  await page.goTo("judge");
  const comment = [0x23, 0xd5, 0xe2, 0xb8, 0xf6, 0xc6, 0xb4, 0xcd, 0xbc, 0xce, 0xde, 0xbd, 0xe2];
  await drop(page, "a.py", [...comment, ...Buffer.from("\r\nx = '<b>'")]);
  await page.shows("#program-text", "#这个拼图无解\nx = '<b>'");
  await page.shows(".lines .string", "'<b>'");
  await drop(page, "b.c", Buffer.from(`\ufeff${DOUBLES.c}`, "utf16le"));
  await page.shows("#program-text", DOUBLES.c);
  assert.equal((await page.kept()).length, 2);
});

visit("the editor indents, and Escape lets Tab leave it", "judge", async (page) => {
  await page.click("#program-text");
  await page.press("f() {", "Enter", "x;", "Enter", "}", "Enter", "Tab", "y", "Escape", "Tab", "z");
  await page.shows("#program-text", "f() {\n    x;\n}\n    y");
  assert.equal((await page.texts("#program .lines > div")).length, 4);
});

visit("a program that was kept or linked by any release opens", "welcome", async (page) => {
  const { link, stored } = JSON.parse(await fixture("program-v1.json"));
  await page.run(
    (it) => localStorage.setItem(`quadrille.1.kept.${it.id}`, JSON.stringify(it)),
    stored,
  );
  for (const open of [
    () => page.openKept(/own/),
    () => page.goToAsStranger(`${page.url}#${link}`),
  ]) {
    await open();
    await page.shows("#program-text", stored.program.source.text);
    await page.shows("#generator-text", stored.program.generator.text);
    await page.shows("#samples textarea", "15");
    await page.shows("#check-note", /came by a link/);
    await page.lacks("#check-progress");
  }
});

withServer(
  "a link has no key, and its code runs only where it can be confined",
  async (page, server) => {
    await page.goTo(OWN);
    await page.fill("#program-text", DOUBLES.python);
    await check(page, /^WA/);
    await page.click("#check-share");
    const link = await page.shows("#share-link", /source=n/);
    assert.ok(![link, await page.addressHas("kept=")].some((it) => it.includes(server.key)));
    await page.leave();
    await page.goTo(new URL(link).hash.slice(1));
    await check(page, /came by a link/);
    await page.goToAsStranger(link);
    await check(page, /only the person who started the server/i);
  },
  { QUADRILLE_NO_LANDLOCK: "1" },
);
