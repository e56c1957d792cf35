// Serves the page with the real binary, or a built site as a plain static host would.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { createInterface } from "node:readline";

const target = path.join(import.meta.dirname, "../../target");
const env = { ...process.env, QUADRILLE_CACHE: path.join(target, "tmp/cache") };

export const BINARY = process.env.QUADRILLE_BIN ?? path.join(target, "debug/quadrille");

/** The folder of the static site, if that is what is tested. */
export const SITE = process.env.SITE;

export async function serve(port = 0, environment = {}) {
  const options = { env: { ...env, ...environment }, stdio: ["ignore", "pipe", "pipe"] };
  const server = spawn(BINARY, ["serve", "--port", port, "--time-limit", "600"], options);
  const firstLines = [server.stdout, server.stderr].map((it) => once(createInterface(it), "line"));
  const [[address], [note]] = await Promise.all(firstLines);
  const url = address.match(/http\S+/)[0];
  return {
    url,
    key: note.match(/key=(\w+)/)?.[1],
    async stop() {
      if (server.kill("SIGKILL")) await once(server, "exit");
    },
    async ask(route, request) {
      const [headers, body] = [{ "content-type": "application/json" }, JSON.stringify(request)];
      return (await fetch(`${url}api/${route}`, { method: "POST", headers, body })).json();
    },
    again: () => serve(new URL(url).port),
  };
}

const TYPES = { html: "text/html", css: "text/css", js: "text/javascript", svg: "image/svg+xml" };
const SUB_PATH = "/some/where/";

/** Serves the built site. `asked` lists the requested files, and a test may replace `read`. */
export async function hostSite() {
  const server = createServer(async (request, response) => {
    const name = request.url.slice(SUB_PATH.length) || "index.html";
    host.asked.push(name);
    try {
      if (!request.url.startsWith(SUB_PATH)) throw new Error("it is outside the site");
      const body = await host.read(name);
      response.writeHead(200, { "content-type": TYPES[name.split(".").pop()] ?? "text/plain" });
      response.end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    asked: [],
    read: (name) => readFile(path.join(SITE, name)),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
