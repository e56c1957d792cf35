// Caches the engine's large files in IndexedDB: the weights that it downloads, and the tables that
// it builds. Both can be made again, so a failure to store them is ignored.

/* exported download, keepFile, keptFiles, shippedWeights */

/**
 * `tools/build-site` fills in each file's path, which has a hash of the contents, and its length.
 * @type {Record<string, [string, number]>}
 */
const WEIGHTS = JSON.parse("@WEIGHTS@");

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @param {IDBTransactionMode} mode */
async function filesFor(mode) {
  if (!database) {
    const opening = indexedDB.open("quadrille");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    database = resultOf(opening);
  }
  return (await database).transaction("files", mode).objectStore("files");
}

/** @param {string} start */
const namesFrom = (start) => IDBKeyRange.bound(start, `${start}\uffff`);

/**
 * @param {string} name
 * @param {Blob | Uint8Array} contents
 * @param {string} [outdated] How the names of the files begin that it replaces.
 */
function keepFile(name, contents, outdated = name) {
  filesFor("readwrite")
    .then((files) => [files.delete(namesFrom(outdated)), files.put(contents, name)])
    .catch(() => {});
}

/**
 * @param {string} start How their names begin.
 * @param {Set<string>} unwanted
 * @returns {Promise<[string, Uint8Array][]>}
 */
async function keptFiles(start, unwanted) {
  try {
    const files = await filesFor("readonly");
    const names = (await resultOf(files.getAllKeys(namesFrom(start)))).map(String);
    const wanted = names.filter((name) => !unwanted.has(name));
    /** @type {(name: string) => Promise<[string, Uint8Array]>} */
    const read = async (name) => [
      name,
      new Uint8Array(await new Response(await resultOf(files.get(name))).arrayBuffer()),
    ];
    return await Promise.all(wanted.map(read));
  } catch {
    return [];
  }
}

/**
 * @param {string} name
 * @param {(percent: number) => void} report
 */
async function shippedWeights(name, report) {
  const [path, whole] = WEIGHTS[name] ?? [name, 0];
  const [kept] = await keptFiles(path, new Set());
  if (kept) return kept[1];
  const bytes = await download(`../${path}`, (length) =>
    report(Math.floor((100 * length) / whole)),
  );
  // Check the length, or a Wi-Fi login page could be cached as the weights.
  if (bytes.length !== whole) throw new Error("these are not the weights");
  keepFile(path, bytes, `${name}.`);
  return bytes;
}

/**
 * @param {string} path
 * @param {((length: number) => void) | null} report
 */
async function download(path, report) {
  const response = await fetch(path);
  if (!response.ok || !response.body) throw new Error(`${path}: ${response.status}`);
  const reader = response.body.getReader();
  const pieces = [];
  for (let length = 0, piece; (piece = (await reader.read()).value);) {
    pieces.push(piece);
    report?.((length += piece.length));
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}
