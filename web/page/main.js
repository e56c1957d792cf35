// Starts the page, and shows the work that the address names.

import { readAddress, spell } from "./address.js";
import { survey } from "./advice.js";
import { engine, Unreachable } from "./api.js";
import { byId } from "./dom.js";
import { isEditing, recheck, resumeDraft, stopEditing } from "./editor/editor.js";
import { complain, withdraw } from "./fault.js";
import { listenForGestures } from "./gestures.js";
import { leaveJudge, showJudge, translateJudge } from "./judge/judge.js";
import { judgeWork } from "./judge/texts.js";
import { showKept } from "./kept.js";
import { PUZZLES } from "./record.js";
import { adoptReleased } from "./released.js";
import { allKept, blank, find, lastOn, takeUp } from "./shelf.js";
import { recall, remember } from "./store.js";
import { leaveTable, redraw, sitDown, view } from "./table.js";
import { listenToTimeline } from "./timeline.js";
import { language, switchLanguage, translate } from "./words.js";

let routing = Promise.resolve();

function route() {
  withdraw();
  stopEditing();
  leaveTable();
  leaveJudge();
  routing = routing.then(adoptReleased).then(showAddress).catch(complain);
}

function showAddress() {
  const [link, id] = readAddress();
  const tab = "judge" in link ? "judge" : (PUZZLES.find((name) => name === link.puzzle) ?? "2048");
  for (const anchor of document.querySelectorAll("[data-tab]")) {
    if (anchor.getAttribute("data-tab") === tab) anchor.setAttribute("aria-current", "page");
    else anchor.removeAttribute("aria-current");
  }
  const named = find(id ?? link.kept);
  const work = named?.tab === tab ? named : workAt(tab, link);
  takeUp(work);
  if (tab === "judge") showJudge(named === undefined && "kept" in link).catch(complain);
  else if (work.draft) resumeDraft(work.draft);
  else sitDown(tab);
}

/**
 * A kept game has its moves too, so it is preferred if it stands where the link does.
 * @param {Tab} tab
 * @param {Address} link
 */
function workAt(tab, link) {
  const fresh = tab === "judge" ? judgeWork(link) : blank(tab, { link: spell(link) });
  if ("board" in link || link.input || "kept" in link) {
    const isSame = (/** @type {Work} */ kept) => kept.link === fresh.link && !kept.draft;
    return allKept().find((kept) => isSame(kept) && !kept.facts?.isFinished) ?? fresh;
  }
  const last = lastOn(tab);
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
  translateJudge().catch(complain);
});

byId("theme").addEventListener("click", () => {
  const { dataset } = document.documentElement;
  const usual = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  dataset.theme = (dataset.theme || usual) === "dark" ? "light" : "dark";
  remember("theme", dataset.theme);
});

engine.addEventListener("return", () => {
  withdraw(Unreachable);
  if (isEditing()) recheck();
  else if (view) survey();
  else route();
});

byId("kept-open").addEventListener("click", showKept);
addEventListener("popstate", route);
document.documentElement.dataset.theme = recall("theme") ?? "";
showLanguage();
listenForGestures();
listenToTimeline();
route();
