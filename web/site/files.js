// Caches the engine's large files in IndexedDB: the weights that it downloads, and the tables that
// it builds. Both can be made again, so a failure to store them is ignored.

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
export async function keepFile(name, contents, outdated = name) {
  try {
    const files = await filesFor("readwrite");
    files.delete(namesFrom(outdated));
    await resultOf(files.put(contents, name));
  } catch {
    // The file is made again when it is needed.
  }
}

/** @param {string} start How they begin. */
export async function keptNames(start) {
  try {
    const files = await filesFor("readonly");
    return (await resultOf(files.getAllKeys(namesFrom(start)))).map(String);
  } catch {
    return [];
  }
}

/**
 * @param {string} start How their names begin.
 * @param {Set<string>} unwanted
 * @returns {Promise<[string, Uint8Array][]>}
 */
export async function keptFiles(start, unwanted) {
  try {
    const wanted = (await keptNames(start)).filter((name) => !unwanted.has(name));
    const files = await filesFor("readonly");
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
 * @param {string} path From this file's folder.
 * @param {(length: number) => void} report
 */
export async function download(path, report) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${path}: ${response.status}`);
  const reader = response.body.getReader();
  const pieces = [];
  for (let length = 0, piece; (piece = (await reader.read()).value);) {
    pieces.push(piece);
    report((length += piece.length));
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}
