// The key with which `quadrille serve` lets this page run programs.

import { decodeLink } from "./address.js";
import { readItem, writeItem } from "./storage.js";

let taken = "";

/** Takes the key out of the address, so that it gets into no link and no bookmark. */
export function takeKey() {
  const { key } = decodeLink(location.hash.slice(1));
  if (!key) return;
  writeItem("key", (taken = key));
  history.replaceState(null, "", location.pathname + location.search);
}

/** It is stored for the browser's other tabs, and is of no use once the server has stopped. */
export function serverKey() {
  return readItem("key") ?? taken;
}
