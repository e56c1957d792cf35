// The list of kept games, drafts and judge texts.

import { visit } from "./address.js";
import { ask } from "./api.js";
import { byId, html, typed } from "./dom.js";
import { draftOf } from "./editor/draft.js";
import { factsOf, LAST_MOVE } from "./record.js";
import { allKept, currentDocument, discard, put } from "./store.js";
import { drawThumbnail } from "./thumbnail.js";
import { language, say } from "./words.js";

const dialog = typed("kept", HTMLDialogElement);

/** @param {string} note */
export async function showKept(note = "") {
  const documents = allKept().filter((kept) => !kept.isBlank);
  const entries = documents.map(entry);
  byId("kept-list").replaceChildren(...entries.map(({ item }) => item));
  byId("kept-none").hidden = documents.length > 0;
  byId("kept-note").textContent = note;
  if (!dialog.open) dialog.showModal();
  // An entry keeps its stored summary if the engine is away, or cannot read its game.
  for (const { item, complete } of entries) {
    if (dialog.open && item.isConnected) await complete().catch(() => {});
  }
}

export function closeKept() {
  dialog.close();
}

/**
 * The list's item, and a function that adds its picture and what only the engine can tell.
 * @param {StoredDocument} kept
 */
function entry(kept) {
  const when = new Date(kept.changed).toLocaleString(language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const picture = html("div", { class: "thumbnail", "aria-hidden": "true" });
  const detail = html("span", {}, detailOf(kept));
  const words = html("div", {}, html("b", {}, titleOf(kept)), detail, html("small", {}, when));
  const open = html("button", { type: "button", class: "open" }, kept.texts ? "" : picture, words);
  const remove = html("button", { type: "button", class: "quiet" }, say("page-delete"));
  if (kept.id === currentDocument.id) open.setAttribute("aria-current", "true");
  open.addEventListener("click", () => {
    dialog.close();
    visit(kept);
  });
  remove.addEventListener("click", () => {
    open.disabled = !open.disabled;
    (open.disabled ? discard : put)(kept);
    remove.textContent = say(open.disabled ? "page-restore" : "page-delete");
  });
  async function complete() {
    if (kept.draft) return drawThumbnail(picture, kept.draft);
    if (!kept.game) return;
    // A rewound game of 2048 is shown at its end, since that is what Delete would lose.
    const seek = kept.tab === "2048" ? LAST_MOVE : null;
    const view = await ask("act", { game: kept.game, seek });
    const facts = { ...factsOf(view), made: kept.facts?.made };
    detail.textContent = detailOf({ ...kept, facts });
    drawThumbnail(picture, draftOf(view));
  }
  return { item: html("li", {}, open, remove), complete };
}

/** @param {StoredDocument} kept */
function titleOf({ tab, facts, texts, follows }) {
  const name = tab === "2048" ? tab : say(`page-${tab}`);
  const parts = [name, texts?.judge ?? facts?.size, follows && say("page-followed")];
  return parts.filter(Boolean).join(" · ");
}

/** @param {StoredDocument} kept */
function detailOf({ tab, facts, texts, draft, program }) {
  if (program) return firstStatement(program.source.text);
  if (texts) return (texts.input || texts.output).slice(0, 80);
  if (draft) return say("page-draft");
  if (!facts) return "";
  const { made = 0, moves = made, score } = facts;
  const sentences = [
    say(tab === "monocycle" ? "page-final-time" : "page-final-moves", { made: moves }),
    made < moves && say("page-rewound", { made }),
    score !== undefined && say("page-final-score", { score }),
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * The start of a program past its includes, which are the same in all.
 * @param {string} text
 */
function firstStatement(text) {
  return (text.replace(/^\s*(#\s*include|using |import |from ).*/gm, "").trim() || text).slice(
    0,
    80,
  );
}
