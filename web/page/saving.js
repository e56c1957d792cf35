// Saves the game, or all that is kept, to a file, and opens either kind of file.

import { visit } from "./address.js";
import { ask } from "./api.js";
import { backupText, isBackup, restore } from "./backup.js";
import { onClicks, saveFile, typed } from "./dom.js";
import { showError } from "./errors.js";
import { enqueue, interrupt, view } from "./game.js";
import { closeKept, showKept } from "./kept.js";
import { recordOf } from "./record.js";
import { allKept, currentDocument, newDocument, put } from "./store.js";

/** A saved game has no field for being followed, so its file's name tells. */
const FOLLOWED = "-followed";

function saveGame() {
  if (!view) return;
  const name = view.puzzle + (currentDocument.follows ? FOLLOWED : "");
  saveFile(`${name}.game`, view.game, "text/plain");
}

function saveAll() {
  const day = new Date().toISOString().slice(0, 10);
  saveFile(`quadrille-${day}.json`, backupText(), "application/json");
}

/** @param {File} file */
async function open(file) {
  const text = await file.text();
  if (isBackup(text)) return showKept(restore(text));
  closeKept();
  interrupt();
  enqueue(async (signal) => {
    const opened = await ask("act", { game: text }, signal);
    const same = allKept().find(({ game }) => game === opened.game);
    const doc = same ?? newDocument(opened.puzzle, recordOf(opened));
    if (opened.puzzle === "2048" && file.name.includes(FOLLOWED)) doc.follows = true;
    put(doc);
    visit(doc);
  });
}

export function listenForFiles() {
  const field = typed("file", HTMLInputElement);
  field.addEventListener("change", () => {
    if (field.files?.[0]) open(field.files[0]).catch(showError);
    field.value = "";
  });
  const choose = () => field.click();
  onClicks({ save: saveGame, load: choose, "save-all": saveAll, "load-all": choose });
}
