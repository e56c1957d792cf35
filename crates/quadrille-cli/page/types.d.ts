// What the page's parts promise each other. What the server sends is in routes.d.ts.

type Key = "U" | "D" | "L" | "R";

/** The fields of the page's address. */
type Address = Record<string, string>;

/** A board under change. It tells of each change as a link. */
interface Draft {
  clear(): void;
  /** Takes a key that was pressed on the board, and tells whether it had a use for it. */
  press?(event: KeyboardEvent): boolean;
}

/** Where an editor is put, and whom it tells. */
interface Desk {
  board: HTMLElement;
  tools: HTMLElement;
  report(link: Link): void;
}
