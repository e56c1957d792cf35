// Starts the page, and routes: it shows the tab and the document that the URL names.

import { encodeLink, isCutShort, readAddress, WELCOME, writeWelcome } from "./address.js";
import { findOptimum } from "./advice.js";
import { engine, Unreachable } from "./api.js";
import { byId } from "./dom.js";
import { edit, isEditing, recheck, resumeDraft, stopEditing } from "./editor/editor.js";
import { ActionError, hideError, showError, translateError } from "./errors.js";
import { closeGame, openGame, redraw, view } from "./game.js";
import { listenForGestures } from "./gestures.js";
import { leaveJudge, showJudge, translateJudge } from "./judge/judge.js";
import { judgeDocument } from "./judge/texts.js";
import { takeKey } from "./key.js";
import { showKept } from "./kept.js";
import { migrateStorage } from "./migration.js";
import { PUZZLES } from "./record.js";
import { listenForReview } from "./review/review.js";
import { listenForFiles } from "./saving.js";
import { readItem, writeItem } from "./storage.js";
import { allKept, find, lastInTab, newDocument, setCurrent } from "./store.js";
import { listenToTimeline } from "./timeline.js";
import { language, say, switchLanguage, translate } from "./words.js";

let routing = Promise.resolve();

/** The half of the Judge tab that checks programs, once it has been needed. */
let checkTab = /** @type {typeof import("./check/tab.js") | undefined} */ (undefined);

function route() {
  takeKey();
  hideError();
  stopEditing();
  closeGame();
  leaveJudge();
  checkTab?.leaveCheck();
  byId("welcome").hidden = true;
  routing = routing.then(migrateStorage).then(showAddress).catch(showError);
}

async function showAddress() {
  const [link, id] = readAddress();
  const tab = id === WELCOME ? null : tabAt(link);
  for (const anchor of document.querySelectorAll("[data-tab]")) {
    if (anchor.getAttribute("data-tab") === tab) anchor.setAttribute("aria-current", "page");
    else anchor.removeAttribute("aria-current");
  }
  byId("welcome").hidden = tab !== null;
  if (!tab) return writeWelcome();
  const named = find(id ?? link.kept);
  const isBroken = named?.tab !== tab && isCutShort(link);
  const doc = named?.tab === tab ? named : documentAt(tab, isBroken ? {} : link);
  setCurrent(doc);
  if (isBroken) showError(new ActionError(() => say("page-link-broken")));
  const lacksText = named === undefined && "kept" in link;
  if (doc.program) {
    checkTab ??= await import("./check/tab.js");
    checkTab.showCheck(lacksText).catch(showError);
  } else if (tab === "judge") showJudge(lacksText).catch(showError);
  else if (doc.draft) resumeDraft(doc.draft);
  else openGame(tab);
  if ("edit" in link && tab !== "judge" && !doc.draft) edit("solve");
}

/**
 * The tab that an address names, or else the one with the user's latest work. It is null for the
 * welcome, which a first visit gets.
 * @param {Address} link
 * @returns {Tab | null}
 */
function tabAt(link) {
  if ("welcome" in link) return null;
  if ("judge" in link) return "judge";
  if (Object.keys(link).length === 0) return allKept()[0]?.tab ?? null;
  return PUZZLES.find((name) => name === link.puzzle) ?? "2048";
}

/**
 * The document for a link without a known id.
 * @param {Tab} tab
 * @param {Address} link
 */
function documentAt(tab, link) {
  const fresh =
    tab === "judge" ? judgeDocument(link) : newDocument(tab, { link: encodeLink(link) });
  if ("source" in link) return fresh;
  if ("board" in link || link.input || "kept" in link) {
    return allKept().find((kept) => kept.link === fresh.link && canStandForLink(kept)) ?? fresh;
  }
  const last = lastInTab(tab);
  const fits = !link.judge || (link.judge === last?.texts?.judge && !last.program);
  return last && fits ? last : fresh;
}

/**
 * A kept game at a link's position is preferred to a new one, because it also has the moves that
 * led there. But it must not give a puzzle's solution away.
 * @param {StoredDocument} kept
 */
function canStandForLink({ tab, draft, facts, solvedFrom }) {
  if (tab === "2048" || tab === "judge") return !draft;
  return !draft && !facts?.isFinished && solvedFrom === undefined && facts?.moves === facts?.made;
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
  translateError().catch(showError);
  translateJudge().catch(showError);
  checkTab?.translateCheck().catch(showError);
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

byId("kept-open").addEventListener("click", () => showKept());
addEventListener("popstate", route);
document.documentElement.dataset.theme = readItem("theme") ?? "";
showLanguage();
listenForGestures();
listenForFiles();
listenToTimeline();
listenForReview();
route();
