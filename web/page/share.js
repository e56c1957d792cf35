// Offers links, and copies the one that is chosen.

import { encodeLink, withLength } from "./address.js";
import { byId, html, typed } from "./dom.js";
import { say } from "./words.js";

/**
 * Some programs cut links that are longer than LONG, and some browsers refuse those past TOO_LONG.
 */
const [LONG, TOO_LONG] = [3000, 500_000];

const field = typed("share-link", HTMLInputElement);

/** @param {[Word, Address][]} choices The first is copied at once. */
export function share(choices) {
  const buttons = choices.map(([name, link]) => {
    const button = html("button", { type: "button" }, say(name));
    button.addEventListener("click", () => {
      for (const other of buttons) other.ariaPressed = String(other === button);
      void offer(link);
    });
    return button;
  });
  byId("share-choices").replaceChildren(...buttons);
  typed("sharing", HTMLDialogElement).showModal();
  buttons[0]?.click();
}

/** @param {Address} link */
async function offer(link) {
  const address = new URL(`#${encodeLink(withLength(link))}`, location.href);
  const isTooLong = address.href.length > TOO_LONG;
  field.value = isTooLong ? "" : address.href;
  byId("share-note").textContent = "";
  /** @type {(Word | false)[]} */
  const notes = isTooLong
    ? ["page-link-too-long"]
    : [
        (await copy(address.href)) ? "page-link-copied" : "page-copy-by-hand",
        address.href.length > LONG && "page-link-long",
        ["127.0.0.1", "localhost"].includes(address.hostname) && "page-link-local",
      ];
  field.select();
  byId("share-note").textContent = notes.flatMap((note) => (note ? say(note) : [])).join(" ");
}

/**
 * Copies text to the clipboard, and returns whether the browser allowed it.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
