// What the page's parts promise each other. What the engine sends is in routes.d.ts.

type Key = "U" | "D" | "L" | "R";

type Tab = Puzzle | "judge";

type Mover = "hand" | "solver";

/** The fields of the page's address. */
type Address = Record<string, string>;

/** A game, a draft or the judge's texts, as it is kept. This is a stored format. */
interface StoredDocument {
  v: number;
  id: string;
  tab: Tab;
  /** In milliseconds since 1970. */
  changed: number;
  /** The address that shows it, after the `#`. */
  link: string;
  /** For the list. */
  facts?: { size: string; made?: number; score?: number; isFinished?: boolean };
  /** The text of a saved game. */
  game?: string;
  /** It was dealt, and nobody has touched it. */
  isBlank?: boolean;
  /** It was dealt here, so its score can be the best. */
  isOwn?: boolean;
  /** The number of moves before the solver's. */
  solvedFrom?: number;
  follows?: boolean;
  /** The id of the game that was on the table before. */
  previous?: string;
  draft?: Draft;
  texts?: Texts;
}

type Texts = { judge: string; input: string; output: string; case: string };

/** A board under change, as it is typed or drawn. */
interface Draft {
  puzzle: Puzzle;
  cells: string[][];
  /** The whole board as text. It takes the place of the cells once it can be read. */
  text?: string;
  score?: string;
  /** A sliding goal, as in a link. */
  goal?: string;
  /** A sliding goal as it was typed. It takes the place of `goal`. */
  goalText?: string;
  rider?: Rider;
  target?: Goal;
}

/** Where an editor is put, and whom it tells. */
interface EditorContext {
  board: HTMLElement;
  tools: HTMLElement;
  change(alter: (draft: Draft) => Draft, gesture?: unknown): void;
}

/** One puzzle's part of the editor. */
interface BoardEditor {
  draw(draft: Draft): void;
  /** Marks the cell that is wrong, until the next drawing. */
  mark?(cell: Cell): void;
  /** Takes text that is pasted into a cell if it is just one row, and tells whether it was. */
  pasteRow?(target: EventTarget | null, text: string): boolean;
  /** Takes a key that was pressed on the board, and tells whether it had a use for it. */
  press(event: KeyboardEvent): boolean;
}
