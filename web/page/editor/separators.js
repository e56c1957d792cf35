// Tells which of the separators that are typed between two tiles move on to another cell.

/** The separators between two tiles. */
export const BETWEEN = /[\s,;/|[\]、]+/;

/** Those at the end of a text. */
export const TRAILING = new RegExp(`${BETWEEN.source}$`);

/**
 * The separators that were typed since the last tile. Together they move on by one cell, as in
 * `2, 4` or `2], [4`. Only the same one again leaves a cell out, as in `2, , 4`.
 */
export class SeparatorRun {
  /** The separator that would count again. @type {string | null} */
  #repeatable = null;

  /**
   * Adds a separator, and returns whether it moves on.
   * @param {string} mark
   */
  add(mark) {
    if (mark === "[") return false;
    const movesOn = this.#repeatable === null || (mark === this.#repeatable && mark !== "]");
    if (this.#repeatable === null || mark !== " ") this.#repeatable = mark;
    return movesOn;
  }
}
