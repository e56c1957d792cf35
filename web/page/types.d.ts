// The types that the page's modules share. The engine's types are in routes.d.ts.

type Key = "U" | "D" | "L" | "R";

type Tab = Puzzle | "judge";

type Mover = "hand" | "solver";

/** The fields of the page's address. */
type Address = Record<string, string>;

/**
 * A game, a draft or the Judge tab's texts. This is a stored format, so no field may be renamed.
 */
interface StoredDocument {
  v: number;
  id: string;
  tab: Tab;
  /** In milliseconds since 1970. */
  changed: number;
  /** The address that shows it, after the `#`. */
  link: string;
  /** The summary that the list of kept documents shows. */
  facts?: { size: string; made?: number; moves?: number; score?: number; isFinished?: boolean };
  /** The text of a saved game. */
  game?: string;
  /** It is a newly dealt game in which nothing has been done yet. */
  isBlank?: boolean;
  /** It was dealt here, so its score can be the best. */
  isOwn?: boolean;
  /** How many moves were made before the solver's first. */
  solvedFrom?: number;
  /** The game as it was when a move by hand left its solution, after `made` moves. */
  solution?: { game: string; made: number; solvedFrom?: number; board: string };
  follows?: boolean;
  /** The id of the document that was current before this one. */
  previous?: string;
  draft?: Draft;
  texts?: Texts;
  /** In the Judge tab's other half, where `texts` has only the problem's name. */
  program?: Program;
}

/** A program to be checked, and what makes a problem of the user's own. */
interface Program {
  source: StoredCode;
  reference: StoredCode;
  generator: StoredCode;
  samples: Sample[];
  /** Some of its code came by a link, so it must never run unconfined. */
  isFromLink: boolean;
}

/** Without a language, that is detected from the text. */
type StoredCode = { text: string; language: CodeLanguage | "" };

/** How far the fetching of a compiler is, in bytes. */
type Fetching = { kind: "fetching"; done: number; whole: number };

type Texts = { judge: string; input: string; output: string; case: string };

/** A board in the editor, which need not be a valid position. This is a stored format too. */
interface Draft {
  puzzle: Puzzle;
  cells: string[][];
  /** The whole board as text. It takes the place of the cells once it can be read. */
  text?: string;
  /** A text that could not be read. It stays in its field while the cells are changed. */
  unread?: string;
  score?: string;
  /** A sliding goal, as in a link. */
  goal?: string;
  /** A sliding goal as it was typed. It takes the place of `goal`. */
  goalText?: string;
  rider?: Rider;
  target?: Goal;
}

/**
 * The elements in which a board editor draws, and the callback through which it changes the draft.
 */
interface EditorContext {
  board: HTMLElement;
  tools: HTMLElement;
  change(alter: (draft: Draft) => Draft, gesture?: unknown): void;
  recheck(): void;
}

/** One puzzle's part of the editor. */
interface BoardEditor {
  draw(draft: Draft): void;
  /** Marks the cell that is wrong, until the next drawing. */
  mark?(cell: Cell): void;
  /** Moves on to the next cell. */
  next?(): void;
  /** Whether the draft may be wrong only because the user has not finished typing it. */
  isHalfTyped?(lastGesture: unknown, wrong: Cell | null): boolean;
  /**
   * Fills a row from text that is pasted into a cell. Returns false if the text is not exactly one
   * row.
   */
  pasteRow?(target: EventTarget | null, text: string): boolean;
  /** Handles a key that was pressed on the board, and returns whether it was used. */
  press(event: KeyboardEvent): boolean;
}
