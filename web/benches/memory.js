import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** The most memory that any page's process has had resident, which only Linux tells. */
export function peakMegabytes() {
  const ids = String(execFileSync("pgrep", ["-f", "type=renderer"]))
    .trim()
    .split("\n");
  const peak = (id) => readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1];
  return Math.round(Math.max(...ids.map(peak)) / 1024);
}
