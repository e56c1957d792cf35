// Starts the page, and shows the tab that the address names.

import { byId, complain } from "./dom.js";
import { stopEditing } from "./editor.js";
import { listenForGestures } from "./gestures.js";
import { leaveJudge, showJudge, translateJudge } from "./judge.js";
import { catchUpAddress, readAddress, recall, remember } from "./store.js";
import { leaveTable, redraw, sitDown } from "./table.js";
import { listenToTimeline } from "./timeline.js";
import { language, switchLanguage, translate } from "./words.js";

/** @type {Puzzle[]} */
const PUZZLES = ["2048", "sliding", "monocycle"];

/** @param {boolean} isReturn Back or Forward led to an earlier position of the stored game. */
function route(isReturn) {
  const link = readAddress();
  const puzzle = PUZZLES.find((name) => name === link.puzzle) ?? "2048";
  const tab = "judge" in link ? "judge" : puzzle;
  for (const anchor of document.querySelectorAll("[data-tab]")) {
    if (anchor.getAttribute("data-tab") === tab) anchor.setAttribute("aria-current", "page");
    else anchor.removeAttribute("aria-current");
  }
  stopEditing();
  leaveTable();
  leaveJudge();
  if (tab === "judge") showJudge(link).catch(complain);
  else sitDown(puzzle, isReturn ? {} : link);
}

function showLanguage() {
  translate();
  byId("language").textContent = language === "zh" ? "English" : "中文";
}

byId("language").addEventListener("click", () => {
  switchLanguage();
  showLanguage();
  redraw();
  translateJudge().catch(complain);
});

byId("theme").addEventListener("click", () => {
  const { dataset } = document.documentElement;
  const usual = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  dataset.theme = (dataset.theme || usual) === "dark" ? "light" : "dark";
  remember("theme", dataset.theme);
});

for (const kind of ["keydown", "pointerdown"]) {
  addEventListener(kind, () => (byId("fault").hidden = true));
}
addEventListener("hashchange", () => route(history.state?.isOfStoredGame === true));
document.documentElement.dataset.theme = recall("theme") ?? "";
showLanguage();
listenForGestures();
listenToTimeline();
catchUpAddress();
route(false);
