// The checker's file system, which is in memory. The compiler sees all of it, and no program does.

import { Directory, File } from "@bjorn3/browser_wasi_shim";

/** @type {Directory["contents"]} */
export const root = new Map();

/**
 * A file with these very bytes, which its constructor would copy.
 * @param {Uint8Array<ArrayBuffer>} contents
 */
export function fileOf(contents = new Uint8Array()) {
  return Object.assign(new File([]), { data: contents });
}

/**
 * @param {string} path
 * @param {Uint8Array<ArrayBuffer>} [contents]
 */
export function putFile(path, contents) {
  const names = path.split("/");
  const name = names.pop() ?? "";
  let entries = root;
  for (const name of names) {
    const known = entries.get(name);
    const folder = known instanceof Directory ? known : new Directory(new Map());
    entries.set(name, folder);
    entries = folder.contents;
  }
  const file = fileOf(contents);
  entries.set(name, file);
  return file;
}

/**
 * The bytes of a file in the root. One that does not exist is empty.
 * @param {string} name
 */
export function getFile(name) {
  const file = root.get(name);
  return /** @type {Uint8Array<ArrayBuffer>} */ (
    file instanceof File ? file.data : new Uint8Array()
  );
}

/** @param {string} name */
export function removeFile(name) {
  root.delete(name);
}
