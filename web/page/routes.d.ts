// Generated from the crate quadrille-api by `QUADRILLE_UPDATE=1 cargo test`.

interface Routes {
  deal: { request: Deal; answer: View };
  open: { request: Link; answer: View };
  read: { request: Paste; answer: Pasted };
  act: { request: Act; answer: View };
  hint: { request: HintRequest; answer: Hint };
  solve: { request: Solve; answer: Solved };
  review: { request: ReviewRequest; answer: Review };
  judge: { request: JudgeRequest; answer: Findings };
  decode: { request: Decode; answer: Decoded };
}

/**
 * Makes, undoes or redoes moves.
 */
type Act = { game: string,
/**
 * First goes to where this many moves are made, as far as there are any.
 */
seek?: number | null,
/**
 * Then presses these arrow keys, as letters. A count repeats one, as in `R2D3`.
 */
keys?: string | null,
/**
 * For one key of 2048, the tile that appears in place of a random one.
 */
spawn?: Spawn | null, };

/**
 * The best 2048 move, and the value of each that is legal.
 */
type Advice = { best: string | null, values: Values,
/**
 * On 4×4, with the network.
 */
next_tile: NextTile | null,
/**
 * The chance of that tile after each move, for someone who then follows the advice.
 */
next_tile_chances: Values | null,
/**
 * Whether the endgame table gave the values, or the chance counts on it.
 */
endgame: boolean, };

/**
 * A row and a column, counted from 0.
 */
type Cell = [number, number];

/**
 * The last event is `done` or `error`. Each text comes in both languages, so that the page can switch
 * without a new check.
 */
type CheckEvent = { "kind": "progress", en: string, zh: string, } | { "kind": "report", en: CheckReport, zh: CheckReport, } | { "kind": "done", en: CheckReport, zh: CheckReport, } | { "kind": "error", en: Fault, zh: Fault, };

/**
 * What `check --json` prints, and what else a page shows.
 */
type CheckReport = { heading: string,
/**
 * Its line and column in `expected`, and in `actual`.
 */
first_difference: [[number, number], [number, number]] | null,
/**
 * The compiler's errors, unless the `lines` tell of them in plain words.
 */
unexplained_errors: string | null,
/**
 * What is judged in an output, if its wording is not.
 */
judged: string | null,
/**
 * The whole source with the `fix` or the `compiling_edit`, and how far that has been tested.
 */
edited: string | null, edit_note: string | null, verdict: string | null, input: string | null, expected: string | null, actual: string | null, diagnosis: string | null, mistakes: Array<string>, crash: string | null, beyond_statement: boolean, passed: number, warnings: Array<string>, saved: string | null, lines: Array<Line>, story: Array<Step>, fix: string | null, fix_tests: FixTests | null, compiling_edit: string | null, test: string | null, };

/**
 * A request to check a program.
 */
type CheckRequest = { program: Code,
/**
 * A built-in problem. Without one, the next three fields make the problem.
 */
problem?: string | null, samples?: Array<Sample> | null, reference?: Code | null, generator?: Code | null,
/**
 * Whether any of the code has come from somebody else, and so must not run unconfined.
 */
from_link?: boolean | null,
/**
 * Whether to end without a search for an edit.
 */
no_search?: boolean | null,
/**
 * The language in which a crash is described.
 */
lang?: LanguageCode | null, };

type Code = { language: CodeLanguage, text: string, };

type CodeLanguage = "c" | "cpp" | "python" | "java" | "rust";

/**
 * Starts a new game.
 */
type Deal = { puzzle: Puzzle, width: number, height: number, letters?: boolean | null, seed?: number | null, };

type Decode = {
/**
 * One character, from U+0000 to U+00FF, for each byte.
 */
bytes: string, };

type Decoded = { text: string, };

/**
 * What lost the game.
 */
type Ending = "not-lost" | "mistake" | "slips" | "bad-luck" | "long-odds";

/**
 * A case that is too large has neither text nor picture.
 */
type Explanation = { case: number, text: string | null, svg: string | null, };

/**
 * An error as JSON.
 */
type Fault = {
/**
 * Identifies the error. It is the same in every language and in later releases.
 */
code: string, cause: string, hint: string | null, line: number | null, column: number | null, snippet: string | null, };

type Findings = {
/**
 * The cases before an error keep their answers.
 */
output: string, notes: Array<Note>, input_error?: Fault, cases?: number,
/**
 * With an `input_error`, another problem that the input fits.
 */
fits?: string, grade?: Grade, explanation?: Explanation, };

/**
 * How many tests of each kind an edit has passed.
 */
type FixTests = { suite: number, fresh: number, derived: number, differing: number, };

type Goal = { cell: Cell, colour: number, };

type Grade = { verdict: string,
/**
 * Its line and column in the right output, and in the user's.
 */
first_difference: [[number, number], [number, number]] | null,
/**
 * The test case in which the first difference lies.
 */
case: number | null,
/**
 * For a problem with many right answers, why the user's is not one of them.
 */
objection: string | null,
/**
 * What is judged in an output, and what is not.
 */
judged: string, };

type Hint = {
/**
 * The solver's moves, as arrow keys.
 */
keys: string, advice: Advice | null,
/**
 * Whether the advice's values are chances. Otherwise they only rank the moves.
 */
chances: boolean, length: number, optimal: boolean, nodes: number, seconds: number, };

/**
 * Asks for a hint.
 */
type HintRequest = { game: string,
/**
 * The hint is for the position after this many moves. By default it is for the current one.
 */
seek?: number | null, metric?: Metric | null, };

type JudgeRequest = { problem: string, input: string,
/**
 * What the user's program printed.
 */
output?: string | null,
/**
 * The case to explain, from 1. By default it is the one that differs, or else the first.
 */
case?: number | null,
/**
 * Whether the picture is for a phone.
 */
narrow?: boolean | null, };

/**
 * A language in JSON: `en` or `zh`.
 */
type LanguageCode = "en" | "zh";

/**
 * The length of the solver's solution, whether it is proved the shortest, and what it cost.
 */
type Length = { length: number, optimal: boolean, nodes: number, seconds: number, };

/**
 * A line of a program that is worth a look.
 */
type Line = { line: number, why: string, confidence: string, };

/**
 * A field that is empty is absent.
 */
type Link = { v: string, puzzle: string, board: string, score?: string, rider?: string, goal?: string, };

type MazeView = { behind: Array<Spot>, ahead: Array<Spot>,
/**
 * Rows with `.` for road and `#` for wall.
 */
maze: Array<string>, rider: Rider, goal: Goal, puzzle: "monocycle", won: boolean, over: boolean,
/**
 * The text of the saved game.
 */
game: string, link: Link,
/**
 * The link to the position before any move.
 */
start: Link, made: number,
/**
 * The number of moves, counting both those that are made and those that can be redone.
 */
moves: number, };

/**
 * What counts as one move of a sliding board.
 */
type Metric = "single" | "multi";

/**
 * The next large tile, and the chance that someone who follows the advice builds it.
 */
type NextTile = { tile: number, chance: number, };

type Note = { line: number, remark: string, code: string, };

/**
 * Reads a board from its text.
 */
type Paste = { puzzle: Puzzle, text: string,
/**
 * The text of a sliding board's goal, whose tiles may repeat. Without it they go in order.
 */
goal?: string | null, };

type Pasted = { view: View,
/**
 * What the reader has assumed or left out.
 */
notes: Array<string>, };

/**
 * A sliding move as the player sees it: the label of the tile, and the arrow key that pushes it.
 */
type Push = [string, string];

type Puzzle = "2048" | "sliding" | "monocycle";

/**
 * The whole answer to a request that has failed.
 */
type Refusal = { error: Fault, };

type Review = {
/**
 * The chance of the next tile at the start and after each move. Without `tiles`, these are values.
 */
chances: Array<number>,
/**
 * A number of moves, and the tile that the chances are for from there on.
 */
tiles: Array<[number, number]>,
/**
 * The costliest mistakes, in the order of the game.
 */
mistakes: Array<ReviewedMistake>,
/**
 * The number of all mistakes that mattered.
 */
count: number, ending: Ending, };

/**
 * Asks for the review of all moves of a game, including those that are undone.
 */
type ReviewRequest = { game: string, };

/**
 * A reviewed move of 2048.
 */
type ReviewedMistake = {
/**
 * The tile that `before` and `after` are the chances of. Without one, they are values.
 */
tile: number | null, before: number, after: number,
/**
 * How many moves are counted as this mistake, and the numbers of the first and the last.
 */
slips: number, first: number, last: number,
/**
 * Whether it lost the game.
 */
fatal: boolean, number: number, move: string, best: string, loss: number, exact: boolean, };

type Rider = { cell: Cell, heading: string, colour: number, };

type Sample = { input: string, output: string, };

type Shift = { tile: number, from: Cell, to: Cell, };

type SlidingView = { solvable: boolean,
/**
 * The last moves that are made, and the first that can be redone.
 */
behind: Array<Push>, ahead: Array<Push>,
/**
 * Where the tiles go in all moves, made or not, as in `R2D3`.
 */
compact: string,
/**
 * In the multi-tile metric, the moves that are made and those that can be redone.
 */
runs: [number, number],
/**
 * The tiles' labels, with null for the gap.
 */
board: Array<Array<string | null>>, goal: Array<Array<string | null>>, puzzle: "sliding", won: boolean, over: boolean,
/**
 * The text of the saved game.
 */
game: string, link: Link,
/**
 * The link to the position before any move.
 */
start: Link, made: number,
/**
 * The number of moves, counting both those that are made and those that can be redone.
 */
moves: number, };

/**
 * Adds the solver's moves to a game.
 */
type Solve = { game: string,
/**
 * How many of the solver's moves are made. The others are left to be redone.
 */
make?: number | null,
/**
 * The keys of an earlier hint. If they reach the goal they are taken, since another search
 * of a large board could find a longer way.
 */
known?: string | null, metric?: Metric | null, };

type Solved = { solution: Length,
/**
 * For a maze, the levels of a breadth-first search up to the goal, which the page animates.
 */
search: Array<Array<Spot>> | null, } & (Twenty48View | SlidingView | MazeView);

/**
 * A row, a column, and the 2 or 4 that appears there.
 */
type Spawn = [number, number, number];

/**
 * A row, a column and a colour.
 */
type Spot = [number, number, number];

/**
 * A problem, with its format and an example.
 */
type Statement = { name: string, title: string, format: string, example_input: string, example_output: string, };

/**
 * One step in the story of a wrong output.
 */
type Step = { line: number, what: string, };

type Twenty48View = {
/**
 * How the tiles got here, after a single move or undo.
 */
shifts?: Array<Shift>,
/**
 * Where the last move's new tile appeared.
 */
spawn: Cell | null, board: Array<Array<number>>, score: number, puzzle: "2048", won: boolean, over: boolean,
/**
 * The text of the saved game.
 */
game: string, link: Link,
/**
 * The link to the position before any move.
 */
start: Link, made: number,
/**
 * The number of moves, counting both those that are made and those that can be redone.
 */
moves: number, };

type Values = { UP: number | null, DOWN: number | null, LEFT: number | null, RIGHT: number | null, };

type View = Twenty48View | SlidingView | MazeView;

/**
 * The page's messages by their ids. A blank in one stands as `{$name}`.
 */
type Words = {
/**
 * The language of `serve --lang`, in which the page starts.
 */
preferred: string | null, en: Record<Word, string>, zh: Record<Word, string>, };

type Word =
  | "page-sliding"
  | "page-monocycle"
  | "page-judge"
  | "page-home"
  | "page-more"
  | "page-theme"
  | "page-kept"
  | "page-kept-title"
  | "page-kept-none"
  | "page-delete"
  | "page-restore"
  | "page-draft"
  | "page-followed"
  | "page-rewound"
  | "page-kept-risk"
  | "page-save-all"
  | "page-open-all"
  | "page-backup-added"
  | "page-backup-skipped"
  | "page-backup-damaged"
  | "page-backup-too-new"
  | "page-storage-full"
  | "page-share"
  | "page-share-start"
  | "page-share-position"
  | "page-share-texts"
  | "page-link"
  | "page-link-copied"
  | "page-copy-by-hand"
  | "page-link-long"
  | "page-link-local"
  | "page-link-too-long"
  | "page-link-broken"
  | "page-no-server"
  | "page-large"
  | "page-busy"
  | "page-slow"
  | "page-no-engine"
  | "page-offline"
  | "page-no-memory"
  | "page-purpose"
  | "page-check-mine"
  | "page-check-mine-how"
  | "page-solve-mine"
  | "page-play-any"
  | "page-offline-never"
  | "page-offline-not-yet"
  | "page-offline-but-hints"
  | "page-offline-fetch"
  | "page-offline-ready"
  | "page-board"
  | "page-score"
  | "page-best"
  | "page-moves"
  | "page-time"
  | "page-optimum"
  | "page-none"
  | "page-empty"
  | "page-hint"
  | "page-autoplay"
  | "page-solve"
  | "page-stop"
  | "page-hints-on"
  | "page-multi"
  | "page-cost"
  | "page-compact"
  | "page-size"
  | "page-new-game"
  | "page-last-game"
  | "page-from-link"
  | "page-resume"
  | "page-left-solution"
  | "page-not-own"
  | "page-save"
  | "page-open"
  | "page-rewind"
  | "page-undo"
  | "page-redo"
  | "page-run"
  | "page-step"
  | "page-moves-made"
  | "page-speed"
  | "page-move-of"
  | "page-north"
  | "page-east"
  | "page-south"
  | "page-west"
  | "page-up"
  | "page-down"
  | "page-left"
  | "page-right"
  | "page-keys-move"
  | "page-keys-undo"
  | "page-keys-hint"
  | "page-how-2048"
  | "page-how-2048-touch"
  | "page-how-sliding"
  | "page-how-sliding-touch"
  | "page-how-monocycle"
  | "page-how-monocycle-touch"
  | "page-rules-2048"
  | "page-rules-sliding"
  | "page-rules-monocycle"
  | "page-wheel"
  | "page-rider"
  | "page-wrong-colour"
  | "page-solved-already"
  | "page-thinking"
  | "page-at-least"
  | "page-building"
  | "page-fetching"
  | "page-fetching-solver"
  | "page-smaller-tables"
  | "page-hint-is"
  | "page-hint-and-length"
  | "page-push"
  | "page-solution"
  | "page-back"
  | "page-next"
  | "page-no-move"
  | "page-values-are-chances"
  | "page-next-tile"
  | "page-values-rank"
  | "page-no-way"
  | "page-search-time"
  | "page-search-at"
  | "page-search-dots"
  | "page-review"
  | "page-review-short"
  | "page-reviewing"
  | "page-review-graph"
  | "page-review-chance"
  | "page-review-value"
  | "page-review-chances"
  | "page-review-values"
  | "page-mistakes"
  | "page-costliest"
  | "page-mistake"
  | "page-chance-fell"
  | "page-value-fell"
  | "page-slips"
  | "page-fatal"
  | "page-not-lost"
  | "page-lost-by-mistake"
  | "page-lost-by-slips"
  | "page-lost-by-luck"
  | "page-lost-by-odds"
  | "page-follow"
  | "page-follow-this"
  | "page-follow-stop"
  | "page-follow-move"
  | "page-follow-stuck"
  | "page-follow-no-hint"
  | "page-follow-spawn"
  | "page-follow-other"
  | "page-follow-before"
  | "page-won"
  | "page-made-2048"
  | "page-passed-2048"
  | "page-keep-going"
  | "page-close"
  | "page-game-over"
  | "page-final-score"
  | "page-solved"
  | "page-arrived"
  | "page-final-moves"
  | "page-final-time"
  | "page-final-optimum"
  | "page-perfect"
  | "page-edit"
  | "page-play"
  | "page-clear"
  | "page-sort"
  | "page-cancel"
  | "page-edit-undo"
  | "page-edit-redo"
  | "page-width"
  | "page-height"
  | "page-type"
  | "page-swap"
  | "page-walls"
  | "page-start"
  | "page-goal"
  | "page-heading"
  | "page-start-colour"
  | "page-goal-colour"
  | "page-cell"
  | "page-next-cell"
  | "page-edit-2048"
  | "page-edit-2048-touch"
  | "page-edit-empty"
  | "page-edit-paste"
  | "page-edit-goal"
  | "page-edit-sliding"
  | "page-edit-sliding-touch"
  | "page-edit-monocycle"
  | "page-edit-monocycle-touch"
  | "page-draft-kept"
  | "page-solvable"
  | "page-own-goal"
  | "page-unsolvable"
  | "page-unsolvable-line"
  | "page-problem"
  | "page-example"
  | "page-format"
  | "page-input"
  | "page-your-output"
  | "page-invitation"
  | "page-text-kept"
  | "page-text-long"
  | "page-link-lacks-text"
  | "page-output"
  | "page-copy"
  | "page-copied"
  | "page-why"
  | "page-enlarge"
  | "page-too-large"
  | "page-case"
  | "page-line"
  | "page-place"
  | "page-go-to-line"
  | "page-switch-to"
  | "page-accepted"
  | "page-wrong-answer"
  | "page-presentation-error"
  | "page-expected-line"
  | "page-one-answer"
  | "page-differs-in-case"
  | "page-only-this-output"
  | "page-your-line"
  | "page-end-of-output"
  | "page-space"
  | "page-line-end"
  | "page-tab"
  | "page-zero-byte"
  | "page-no-break-space"
  | "page-full-width-space"
  | "page-zero-width-space"
  | "page-byte-order-mark"
  | "page-invisible"
  | "page-full-width"
  | "page-located"
  | "page-note-on-paste"
  | "page-my-program"
  | "page-my-output"
  | "page-own-problem"
  | "page-program"
  | "page-program-hint"
  | "page-editor-keys"
  | "page-code-language"
  | "page-detected"
  | "page-new-program"
  | "page-check"
  | "page-sample-input"
  | "page-sample-output"
  | "page-own-tests"
  | "page-reference"
  | "page-generator"
  | "page-check-invitation"
  | "page-runs-in-browser"
  | "page-runs-on-machine"
  | "page-program-from-link"
  | "page-program-lacks-text"
  | "page-program-empty"
  | "page-file-too-large"
  | "page-share-program"
  | "page-starting"
  | "page-fetching-compiler"
  | "page-compiler-offline"
  | "page-checker-stopped"
  | "page-check-stopped"
  | "page-check-outdated"
  | "page-no-verdict"
  | "page-shrunk-input"
  | "page-expected"
  | "page-actual"
  | "page-how-it-ended"
  | "page-where"
  | "page-sure"
  | "page-likely"
  | "page-possible"
  | "page-how-wrong"
  | "page-edit-found"
  | "page-edit-compiles"
  | "page-no-edit"
  | "page-show-edit"
  | "page-apply-edit"
  | "page-undo-edit"
  | "page-warnings"
  | "page-same-command"
  | "page-reference-hint"
  | "page-generator-hint";
