// Fetches the large files: the 2048 weights, the checker and the compilers. The page does that, and
// not an engine's worker, which would answer nothing else in the meantime.

import { download, keepFile, keptFiles, keptNames } from "./files.js";

/**
 * `tools/build-site` fills in each file's path, which has a hash of the contents, and its length.
 * @type {Record<string, [string, number]>}
 */
const FILES = JSON.parse("@DOWNLOADS@");

/** Fires `progress` with a file's name and percentage, and `kept` when a file is stored. */
export const downloadEvents = new EventTarget();

/** A download outlives the request that began it, and later ones share it. @type {Map<string, Promise<Uint8Array>>} */
const downloads = new Map();

/** @param {string} name */
export function lengthOf(name) {
  return FILES[name]?.[1] ?? 0;
}

/** @param {string} name */
export async function shippedFile(name) {
  const [path, whole] = FILES[name] ?? [name, 0];
  const [kept] = await keptFiles(path, new Set());
  if (kept) return kept[1];
  const running =
    downloads.get(name) ?? fetchFile(name, path, whole).finally(() => downloads.delete(name));
  downloads.set(name, running);
  return running;
}

/**
 * @param {string} name
 * @param {string} path
 * @param {number} whole Its length.
 */
async function fetchFile(name, path, whole) {
  /** @param {number} length */
  const report = (length) => {
    const detail = [name, Math.floor((100 * length) / whole)];
    downloadEvents.dispatchEvent(new CustomEvent("progress", { detail }));
  };
  report(0);
  const bytes = await download(`../${path}`, report);
  // Check the length, or a Wi-Fi login page could be cached as the file.
  if (bytes.length !== whole) throw new Error("this is not the file");
  await keepFile(path, bytes, `${name}.`);
  downloadEvents.dispatchEvent(new Event("kept"));
  return bytes;
}

/**
 * Runs `task`, and meanwhile reports the percentage of this file that has come.
 * @template Result
 * @param {string} name
 * @param {(percent: number) => void} report
 * @param {() => Promise<Result>} task
 */
export function withProgress(name, report, task) {
  /** @param {Event} event */
  const listener = (event) => {
    const [file, percent] = /** @type {CustomEvent<[string, number]>} */ (event).detail;
    if (file === name) report(percent);
  };
  downloadEvents.addEventListener("progress", listener);
  return task().finally(() => downloadEvents.removeEventListener("progress", listener));
}

/** The weights that the browser has not stored, each with its board's size and its length. */
export async function missingWeights() {
  const kept = await keptNames("");
  return Object.entries(FILES)
    .filter(([name, [path]]) => name.endsWith(".weights") && !kept.includes(path))
    .map(([name, [, length]]) => ({
      name,
      length,
      size: name.match(/\dx\d/)?.[0].replace("x", "×") ?? "4×4",
    }));
}
