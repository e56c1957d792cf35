// Starts the page, and routes: it shows the tab and the document that the URL names.

import { encodeLink, readAddress } from "./address.js";
import { findOptimum } from "./advice.js";
import { engine, Unreachable } from "./api.js";
import { byId } from "./dom.js";
import { isEditing, recheck, resumeDraft, stopEditing } from "./editor/editor.js";
import { hideError, showError } from "./errors.js";
import { closeGame, openGame, redraw, view } from "./game.js";
import { listenForGestures } from "./gestures.js";
import { leaveJudge, showJudge, translateJudge } from "./judge/judge.js";
import { judgeDocument } from "./judge/texts.js";
import { showKept } from "./kept.js";
import { migrateStorage } from "./migration.js";
import { PUZZLES } from "./record.js";
import { readItem, writeItem } from "./storage.js";
import { allKept, find, lastInTab, newDocument, setCurrent } from "./store.js";
import { listenToTimeline } from "./timeline.js";
import { language, switchLanguage, translate } from "./words.js";

let routing = Promise.resolve();

function route() {
  hideError();
  stopEditing();
  closeGame();
  leaveJudge();
  routing = routing.then(migrateStorage).then(showAddress).catch(showError);
}

function showAddress() {
  const [link, id] = readAddress();
  const tab = "judge" in link ? "judge" : (PUZZLES.find((name) => name === link.puzzle) ?? "2048");
  for (const anchor of document.querySelectorAll("[data-tab]")) {
    if (anchor.getAttribute("data-tab") === tab) anchor.setAttribute("aria-current", "page");
    else anchor.removeAttribute("aria-current");
  }
  const named = find(id ?? link.kept);
  const doc = named?.tab === tab ? named : documentAt(tab, link);
  setCurrent(doc);
  if (tab === "judge") showJudge(named === undefined && "kept" in link).catch(showError);
  else if (doc.draft) resumeDraft(doc.draft);
  else openGame(tab);
}

/**
 * The document for a link without a known id. A stored game at the link's position is preferred to
 * a new one, because it also has the moves that led there.
 * @param {Tab} tab
 * @param {Address} link
 */
function documentAt(tab, link) {
  const fresh =
    tab === "judge" ? judgeDocument(link) : newDocument(tab, { link: encodeLink(link) });
  if ("board" in link || link.input || "kept" in link) {
    const isSame = (/** @type {StoredDocument} */ kept) => kept.link === fresh.link && !kept.draft;
    return allKept().find((kept) => isSame(kept) && !kept.facts?.isFinished) ?? fresh;
  }
  const last = lastInTab(tab);
  return last && (!link.judge || link.judge === last.texts?.judge) ? last : fresh;
}

function showLanguage() {
  translate();
  byId("language").textContent = language === "zh" ? "English" : "中文";
}

byId("language").addEventListener("click", () => {
  switchLanguage();
  showLanguage();
  redraw();
  recheck();
  translateJudge().catch(showError);
});

byId("theme").addEventListener("click", () => {
  const { dataset } = document.documentElement;
  const usual = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  dataset.theme = (dataset.theme || usual) === "dark" ? "light" : "dark";
  writeItem("theme", dataset.theme);
});

engine.addEventListener("return", () => {
  hideError(Unreachable);
  if (isEditing()) recheck();
  else if (view) findOptimum();
  else route();
});

byId("kept-open").addEventListener("click", showKept);
addEventListener("popstate", route);
document.documentElement.dataset.theme = readItem("theme") ?? "";
showLanguage();
listenForGestures();
listenToTimeline();
route();
