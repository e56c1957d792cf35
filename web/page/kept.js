// The list of kept games, drafts and judge texts.

import { visit } from "./address.js";
import { byId, html, typed } from "./dom.js";
import { allKept, currentDocument, discard, put } from "./store.js";
import { language, say } from "./words.js";

const dialog = typed("kept", HTMLDialogElement);

export function showKept() {
  const documents = allKept().filter((kept) => !kept.isBlank);
  byId("kept-list").replaceChildren(...documents.map(entry));
  byId("kept-none").hidden = documents.length > 0;
  dialog.showModal();
}

/** @param {StoredDocument} kept */
function entry(kept) {
  const when = new Date(kept.changed).toLocaleString(language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const [title, detail] = describe(kept);
  const words = [html("b", {}, title), html("span", {}, detail), html("small", {}, when)];
  const open = html("button", { type: "button", class: "open" }, ...words);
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
  return html("li", {}, open, remove);
}

/**
 * @param {StoredDocument} kept
 * @returns {[title: string, detail: string]}
 */
function describe({ tab, facts, texts, draft, follows }) {
  const name = tab === "2048" ? tab : say(`page-${tab}`);
  if (texts) return [`${name} · ${texts.judge}`, (texts.input || texts.output).slice(0, 80)];
  const title = [name, facts?.size, follows && say("page-followed")].filter(Boolean).join(" · ");
  if (draft) return [title, say("page-draft")];
  if (!facts) return [title, ""];
  const { made = 0, score } = facts;
  const progress = say(tab === "monocycle" ? "page-final-time" : "page-final-moves", { made });
  return [
    title,
    score === undefined ? progress : `${progress} ${say("page-final-score", { score })}`,
  ];
}
