// Migrates version 1 of the browser's storage, which has one game of each puzzle and one judge
// text, to documents. An old key is removed only once its document is stored.

import { ask, Unreachable } from "./api.js";
import { judgeDocument } from "./judge/texts.js";
import { PUZZLES, recordOf } from "./record.js";
import { readItem, removeItem } from "./storage.js";
import { newDocument, put } from "./store.js";

export async function migrateStorage() {
  for (const puzzle of PUZZLES) {
    const [key, game] = [`game.${puzzle}`, readItem(`game.${puzzle}`)];
    if (game === null) continue;
    // A damaged game is migrated too. Opening it then shows the error.
    const record = await ask("act", { game }).then(recordOf, (error) => {
      if (error instanceof Unreachable) throw error;
      return { game };
    });
    migrate(key, newDocument(puzzle, { ...record, isOwn: true }));
  }
  const texts = readItem("judge");
  if (texts !== null) migrate("judge", judgeDocument(fieldsOf(texts)));
}

/** @param {string} texts */
function fieldsOf(texts) {
  try {
    return { ...JSON.parse(texts) };
  } catch {
    return { input: texts };
  }
}

/**
 * The keys already tried on this visit. If storage is full a key stays, and must not be migrated
 * twice.
 */
const tried = new Set();

/**
 * @param {string} key
 * @param {StoredDocument} doc
 */
function migrate(key, doc) {
  if (readItem(key) === null || tried.has(key)) return;
  tried.add(key);
  if (put(doc)) removeItem(key);
}
