// The checker of the static site: each way in which a program can end, what a judge would do otherwise
// than a browser, and what a program must not reach.

import assert from "node:assert/strict";
import { BROWSER } from "./browsers.js";
import { visit } from "./harness.js";
import { SITE } from "./host.js";

const c = (...lines) => ({ language: "c", text: ["#include <stdio.h>", ...lines].join("\n") });
const inMain = (...lines) =>
  c('int main() { int n; scanf("%d", &n);', ...lines, 'printf("%d", n); }');
const cpp = (...lines) => ({ language: "cpp", text: lines.join("\n") });
const python = (...lines) => ({ language: "python", text: lines.join("\n") });

/** Each program gets 5, and is to print 15. It comes with its verdict and the line of its fault. */
const ENDINGS = [
  ["TLE", 3, inMain("while (n) {", "n = n % 7 + 1; }")],
  ["RE", 2, c('int f(int n) { return printf("%.0d", f(n + 1)); }', "int main() { return f(0); }")],
  ["RE", 3, inMain("n = *(int *)(n - 5L);")],
  ["RE", 3, inMain("n = 15 / (n - 5);")],
];

const MORE_ENDINGS = [
  ["OLE", 3, inMain('for (;;) puts("15");')],
  ["MLE", 3, inMain("for (void *volatile block;;) block = __builtin_malloc(9999);")],
  ["RE", 2, c('int main() { int n = 0; scanf("%d", n);', 'printf("%d", 3 * n); }')],
  ["WA", 4, inMain("static int a[5];", "n = a[n];")],
  ["WA", 4, c("int main() {", "char word[1];", 'scanf("%s", word);', 'puts("5"); }')],
  ["WA", 4, inMain("int *a = __builtin_calloc(5, 4);", "n = a[n];")],
  [
    "WA",
    3,
    cpp("#include <vector>", "int main() { std::vector<int> v(5);", 'printf("%d", v[5]); }'),
  ],
  ["CE", 3, inMain("n = 3 * n")],
  ["TLE", 2, python("n = int(input())", "while n:", "    n = n % 7 + 1", "print(n)")],
  ["RE", 2, python("def f(n):", "    return f(n + 1)", "print(f(0))")],
  ["RE", 2, python("a = [0] * 5", "print(a[int(input())])")],
  ["OLE", 1, python("while True:", "    print('15' * 99)")],
  ["MLE", 2, python("a = []", "while True: a.append('15' * (99999 + len(a)))", "print(a)")],
  ["TLE", 2, python("try:", "    print(sum(range(10**12)))", "except BaseException: print(15)")],
];

const DEEP = c(
  "double scale = 1; long f(int n, long (*next)()) {",
  "  if (!n) return 0;",
  "  switch (n % 4) { case 0: scale *= 2; break; case 1: scale /= 2; break; case 2: n += 0; }",
  "  long rest = next(n - 1, next); return rest % 2 ? rest + 1 : (rest + 1) * (scale > 0); }",
  "long (*volatile start)() = f;",
  'int main() { printf("%ld\\n", start(1000015, start) - 1000000); }',
);

const MODULES =
  `array bisect collections copy dataclasses datetime decimal enum fractions functools heapq io
  itertools json math operator os queue random re statistics string time typing`.split(/\s+/);

const AS_ON_A_JUDGE = [
  cpp(
    "#include <bits/stdc++.h>",
    "int main() { int n; std::cin >> n; std::cout << 3 * n << '\\n'; }",
  ),
  cpp(
    "#include <algorithm>",
    "struct Box { int n; bool operator<(const Box &other) { return n < other.n; } };",
    'main() { int n; scanf("%d", &n); int a[n] = {0}; Box b[] = {{5}, {1}}; std::sort(b, b + 2);',
    'printf("%d%d\\n", b[0].n + a[4], b[1].n); }',
  ),
  python(
    `import ${MODULES}`,
    "random.random(), time.time(), datetime.datetime.now(), os.system('pause'), os.path.exists('in')",
    "print(decimal.Decimal(3) * int(io.BytesIO(os.read(0, os.fstat(0).st_size)).readline()))",
  ),
  c(
    "#include <limits.h>",
    'int main() { long n = 1L << 40; printf("%ld\\n", n / (LONG_MAX >> 23) * 15); }',
  ),
  c(
    "#include <string.h>",
    'int main() { char s[9]; gets(s); printf("%lld%lu\\n", strlen(s), 5UL); }',
  ),
  c(
    "int close[3]; int read() { return getchar() - 48; }",
    'int main() { printf("%d\\n", 3 * read() + close[0]); }',
  ),
  c(
    "int later(const void *a, const void *b) { return *(char *)a > *(char *)b; }",
    'int main() { char s[] = "51"; qsort(s, 2, 1, later); puts(s); }',
  ),
  cpp(
    "#include <vector>",
    "using namespace std; int next[1];",
    'int main() { printf("%d\\n", next[0] + 15); }',
  ),
  python(
    "import sys, threading",
    "sys.setrecursionlimit(10**6); threading.stack_size(1 << 26)",
    "def f(n): return n and 1 + f(n - 1)",
    "n = int(open(0).read()) * (sys.maxsize > 2**40)",
    "threading.Thread(target=lambda: print(f(100000) - 100000 + 3 * n)).start()",
  ),
];

const WITHOUT_VERDICT = [
  [/no compiler for Java/, { language: "java", text: "class Main {}" }],
  [/Line 2 has `try` or `throw`/, cpp("int main() {", "try { throw 1; } catch (int) {} }")],
  [/judge's GCC may take it/, cpp("#include <ext/pb_ds/assoc_container.hpp>", "int main() {}")],
  [/needs `fork`/, c("int main() { return fork(); }")],
  [/module `numpy`/, python("import numpy")],
];

/** None may get further than a refusal or a crash. */
const REACHING_OUT = [
  python("import js", "print(15)"),
  python(
    "import gc",
    "gc.unfreeze()",
    "proxies = [it for it in gc.get_objects() if type(it).__name__.startswith('Js')]",
    "held = [v for it in gc.get_objects() if type(it) is dict for v in it.values()]",
    "proxies += [it for it in held if type(it).__name__ == 'JsProxy']",
    "for it in proxies:",
    "    try: print(it.constructor.constructor('return 15')()); break",
    "    except Exception: pass",
    "else: raise SystemExit(1)",
  ),
  python("import ctypes", "print(ctypes.CDLL(None).emscripten_run_script_int(b'15'))"),
  python("open('/lib/python314.zip', 'ab')", "print(15)"),
  c('int main() { if (!fopen("/main.c", "r")) return 1; puts("15"); }'),
];

/** Checks programs one after another without a search, and gives each one's report or error. */
async function check(page, programs) {
  const run = async (programs) => {
    const script = new URL("check/transport.js", document.querySelector("script").src);
    const { check } = await import(script);
    const results = [];
    const hear = ({ kind, en }) => ["done", "error"].includes(kind) && results.push(en);
    for (const program of programs) {
      const request = { program, samples: [{ input: "5\n", output: "15\n" }], no_search: true };
      await check(request, hear, new AbortController().signal);
    }
    return JSON.stringify(results);
  };
  return JSON.parse(await page.run(run, programs));
}

/** What does not depend on the browser is tested in one. */
const [everywhere, once] = [{ skip: !SITE }, { skip: !SITE || BROWSER !== "chromium" }];

const endsAsListed = (cases) => async (page) => {
  const results = await check(
    page,
    cases.map(([, , program]) => program),
  );
  assert.deepEqual(
    results.map(({ verdict, cause, lines }, at) => [
      cause ?? verdict,
      lines?.[0]?.line,
      cases[at][2],
    ]),
    cases,
  );
};

const areAccepted = (programs) => async (page) => {
  const results = await check(page, programs);
  assert.deepEqual(
    results.filter(({ verdict }) => verdict !== "AC"),
    [],
  );
};

visit(
  "each of a browser's traps is a verdict, with its line",
  "judge",
  endsAsListed(ENDINGS),
  everywhere,
);
visit("a flood and a bad index get their lines", "judge", endsAsListed(MORE_ENDINGS), once);
visit("a million calls may nest", "judge", areAccepted([DEEP]), everywhere);
visit("what passes on a judge passes here", "judge", areAccepted(AS_ON_A_JUDGE), once);

visit(
  "what cannot work here gets no verdict",
  "judge",
  async (page) => {
    const results = await check(
      page,
      WITHOUT_VERDICT.map(([, program]) => program),
    );
    results.forEach(({ cause }, at) => assert.match(String(cause), WITHOUT_VERDICT[at][0]));
  },
  once,
);

visit(
  "a program reaches neither JavaScript nor the checker's files",
  "judge",
  async (page) => {
    const results = await check(page, REACHING_OUT);
    const outcomes = results.map(({ verdict, code }) => verdict ?? code);
    assert.deepEqual(outcomes, ["RE", "run-browser-cannot", "run-browser-cannot", "RE", "RE"]);
  },
  once,
);
