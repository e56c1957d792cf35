// Takes over what the first release stored, which is one game of each puzzle and one judge text.

import { ask, Unreachable } from "./api.js";
import { judgeWork } from "./judge/texts.js";
import { PUZZLES, recordOf } from "./record.js";
import { blank, put } from "./shelf.js";
import { forget, recall } from "./store.js";

export async function adoptReleased() {
  for (const puzzle of PUZZLES) {
    const [key, game] = [`game.${puzzle}`, recall(`game.${puzzle}`)];
    if (game === null) continue;
    // A damaged game is kept too, and says so when it is opened.
    const record = await ask("act", { game }).then(recordOf, (error) => {
      if (error instanceof Unreachable) throw error;
      return { game };
    });
    adopt(key, blank(puzzle, { ...record, isOwn: true }));
  }
  const texts = recall("judge");
  if (texts !== null) adopt("judge", judgeWork(fieldsOf(texts)));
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
 * @param {Work} work
 */
function adopt(key, work) {
  if (recall(key) === null || tried.has(key)) return;
  tried.add(key);
  if (put(work)) forget(key);
}
