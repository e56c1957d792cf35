// Takes over what the first release stored, which is one game of each puzzle and one judge text.

import { ask, Unreachable } from "./api.js";
import { judgeDocument } from "./judge/texts.js";
import { PUZZLES, recordOf } from "./record.js";
import { readItem, removeItem } from "./storage.js";
import { newDocument, put } from "./store.js";

export async function migrateStorage() {
  for (const puzzle of PUZZLES) {
    const [key, game] = [`game.${puzzle}`, readItem(`game.${puzzle}`)];
    if (game === null) continue;
    // A damaged game is kept too, and says so when it is opened.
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

/** The keys that were tried. One stays in storage if there is no room for its work. */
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
