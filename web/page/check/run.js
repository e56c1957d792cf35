// One check, from the press of the button on: its progress, and what it has found so far.

import { ask } from "../api.js";
import { byId, typed } from "../dom.js";
import { PageError } from "../errors.js";
import { language, say } from "../words.js";
import { check } from "./transport.js";

/** In a narrower column a picture is drawn as for a phone. */
const NARROW = 640;

const bar = typed("check-bar", HTMLProgressElement);

export class CheckRun {
  /** @type {"running" | "done" | "stopped"} */
  state = "running";
  /** @type {Record<LanguageCode, CheckReport> | undefined} */
  #reports;
  /** @type {(() => string) | undefined} */
  #error;
  /** @type {Partial<Record<LanguageCode, Explanation | null>>} */
  #explanations = {};
  #status = () => say("page-starting");
  #controller = new AbortController();

  /**
   * @param {CheckRequest} request
   * @param {() => void} changed It is called whenever more is known.
   */
  constructor(request, changed) {
    this.request = request;
    this.changed = changed;
    const { signal } = this.#controller;
    const fail = (/** @type {unknown} */ error) => {
      if (!signal.aborted)
        this.#error = error instanceof PageError ? error.tell : () => String(error);
    };
    bar.removeAttribute("value");
    void check(
      { ...request, lang: language },
      (event) => signal.aborted || this.#hear(event),
      signal,
    )
      .catch(fail)
      .then(() => {
        if (this.state === "running") this.state = "done";
        changed();
      });
  }

  stop() {
    if (this.state === "running") this.state = "stopped";
    this.#controller.abort();
  }

  get report() {
    return this.#reports?.[language];
  }

  get error() {
    return this.#error?.();
  }

  /** The picture of the shrunk input. It is fetched when it is first wanted in a language. */
  get explanation() {
    const [{ problem }, { input, actual } = {}, wanted] = [this.request, this.report, language];
    if (problem && input && !(wanted in this.#explanations)) {
      this.#explanations[wanted] = null;
      const narrow = byId("report").clientWidth < NARROW;
      // The report is worth having without the picture.
      ask("judge", { problem, input, output: actual?.slice(0, 1e5), narrow }).then(
        ({ explanation }) => {
          this.#explanations[wanted] = explanation;
          this.changed();
        },
        () => {},
      );
    }
    return this.#explanations[wanted] ?? undefined;
  }

  showProgress() {
    byId("check-status").textContent = this.#status();
  }

  /** @param {CheckEvent | Fetching} event */
  #hear(event) {
    bar.removeAttribute("value");
    if (event.kind === "fetching") {
      const [done = "", whole = ""] = [event.done, event.whole].map((it) => (it / 1e6).toFixed(1));
      this.#status = () => say("page-fetching-compiler", { done, whole });
      if (event.done < event.whole) bar.value = event.done / event.whole;
      else this.#status = () => say("page-starting");
    } else if (event.kind === "progress") this.#status = () => sentence(event[language]);
    else {
      if (event.kind === "error") this.#error = () => sentence(event[language].cause);
      else this.#reports = event;
      this.changed();
    }
    this.showProgress();
  }
}

/**
 * The engine's messages start in lower case, as they do in a terminal.
 * @param {string} text
 */
function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
