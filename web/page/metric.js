// The switch that counts a run of sliding tiles as one move.

import { typed } from "./dom.js";
import { readItem, writeItem } from "./storage.js";

export const metricSwitch = typed("multi", HTMLInputElement);

/** @returns {Metric} */
export function metric() {
  return metricSwitch.checked ? "multi" : "single";
}

/**
 * The numbers of moves that are made and that can be redone, in the metric that the user has
 * chosen.
 * @param {View} view
 * @returns {[number, number]}
 */
export function movesOf(view) {
  const countsRuns = view.puzzle === "sliding" && metricSwitch.checked;
  return countsRuns ? view.runs : [view.made, view.moves - view.made];
}

metricSwitch.checked = readItem("metric") === "multi";
metricSwitch.addEventListener("change", () => writeItem("metric", metric()));
