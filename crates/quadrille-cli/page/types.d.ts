// What the server sends, and what the page's parts promise each other.

type Puzzle = "2048" | "sliding" | "monocycle";
type Key = "U" | "D" | "L" | "R";
type Cell = [row: number, col: number];
type Spot = [row: number, col: number, colour: number];

/** A position as the fields of a URL. */
type Link = Record<string, string>;

interface BaseView {
  game: string;
  link: Link;
  made: number;
  moves: number;
  won: boolean;
  over: boolean;
  solution?: Length;
  search?: Spot[][] | null;
}

interface Twenty48View extends BaseView {
  puzzle: "2048";
  board: number[][];
  score: number;
  shifts?: { tile: number; from: Cell; to: Cell }[];
}

interface SlidingView extends BaseView {
  puzzle: "sliding";
  board: (string | null)[][];
  goal: (string | null)[][];
  solvable: boolean;
}

interface MazeView extends BaseView {
  puzzle: "monocycle";
  maze: string[];
  rider: { cell: Cell; heading: string; colour: number };
  goal: { cell: Cell; colour: number };
  behind: Spot[];
  ahead: Spot[];
}

type View = Twenty48View | SlidingView | MazeView;

interface Length {
  length: number;
  optimal: boolean;
}

interface Hint extends Length {
  keys: string;
  advice: { values: Record<string, number | null> } | null;
}

interface Fault {
  cause: string;
  code?: string;
  hint?: string | null;
  line?: number | null;
  column?: number | null;
  snippet?: string | null;
}

interface Problem {
  name: string;
  title: string;
  format: string;
  example_input: string;
}

type Place = [line: number, column: number];

interface Findings {
  output: string;
  notes: { line: number; remark: string }[];
  input_error?: Fault;
  cases?: number;
  grade?: { verdict: string; first_difference: [Place, Place] | null };
  explanation?: { case: number; text: string | null; svg: string | null };
}

interface Answers {
  deal: View;
  open: View;
  act: View;
  solve: View;
  hint: Hint;
  judge: Findings;
}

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
