import type { ComponentChildren, FunctionComponent } from "preact";
import type { Match, MatchStatus, Refusal } from "../net/match";
import type { MatchLink } from "../net/match-link";
import type { Player } from "../protocol/common";
import type { VariantInfo } from "../protocol/http";
import type { Puzzle } from "../protocol/puzzle";
import type { ResultMessage } from "../protocol/server";
import type { Sound } from "../sound/cues";

export interface Measure {
  id: string;
  label: string;
  format(value: number): string;
}

export interface Variant {
  id: string;
  name: string;
  about: string;
  /** A heading that it shares with its neighbours in a long list. */
  group?: string;
}

/** The part of a game with many variants that is loaded only when one of them must be named or chosen. */
export interface Levels {
  describe(info: VariantInfo): Variant;
  /** These are for a level's page, which every game with `spoilers` has. The picture fills a frame of 4 by 3. */
  Picture?: FunctionComponent<{ info: VariantInfo }>;
  Details?: FunctionComponent<{ info: VariantInfo }>;
  EditLink?: FunctionComponent<{ variant: string }>;
  /** What an author should know before publishing. */
  PublishAdvice?: FunctionComponent<{ variant: string }>;
  /** For a game with an editor: the address that opens a solution there, beside the player's drafts. */
  editorPathOf?(variant: string, code: string): string;
  /** Each is at `paths.levels(game, name)`. The one named "" is the front page, where a level is chosen. */
  pages: Record<string, FunctionComponent<{ game: Game }>>;
}

/** How a game is played by several: in its own arena if its view has one, and else as a race. */
export interface Together {
  /** The one that a new lobby offers first. */
  variant: string;
  /** That variant's name, if it cannot be played alone. */
  name?: string;
  /** How such a match is won. */
  about: string;
  /** Whether a lobby offers one of the game's solo variants. Without this, all. */
  offers?(variant: string): boolean;
  /** A variant for up to 1,000, if the game has one. */
  royale?: Variant;
  /** What the standings show, the weightiest first. */
  measures: [Measure, ...Measure[]];
}

/** What the pages know of a game before its view is loaded. Every visitor downloads this, so keep it small. */
export interface Game {
  id: string;
  name: string;
  tagline: string;
  /** The first is the one that Play starts. With `loadLevels`, only the one or two that the home page shows. */
  variants: [Variant, ...Variant[]];
  /** In ranking order. */
  measures: [Measure, ...Measure[]];
  /** Good results share their first measure, so the tie-break is shown with it. */
  oftenTied?: boolean;
  /** Each measure has a leaderboard, not only the first. */
  ranksEachMeasure?: boolean;
  /** Once a player has been shown a solution of a level, only a result that beats it is ranked. */
  spoilers?: boolean;
  /** The server adds up points over all its levels. */
  hasStandings?: boolean;
  /** SVG shapes that fill a 200 by 220 picture, whose top corners an arch cuts off. */
  Art: FunctionComponent;
  loadView(): Promise<GameView | WideView>;
  /** For a game whose variants the server lists. */
  loadLevels?(): Promise<Levels>;
  /** For any other game with several variants: the page at `paths.levels(game)`, where one is chosen. */
  loadPicker?(): Promise<FunctionComponent<{ game: Game }>>;
  together?: Together;
  /** Its match does not wait for a first move, so a newcomer reads its guide before one is started. */
  runsByItself?: boolean;
  /** With `?machine=MATCH`, the address that plays a level shows that match's work in its editor. */
  hasEditor?: boolean;
  /** Play opens the front page of its levels. */
  choosesLevelFirst?: boolean;
  /** Names the page of its own that opens a link to the home page with this query, if one does. */
  pageForQuery?(query: URLSearchParams): string | undefined;
}

/** What a player can do from their seat. */
export interface Seat<Action> {
  send(action: Action, tick?: number): void;
  resign(): void;
  /** Absent where there is only one try: with other players, and in the daily challenge. */
  startOver?(): void;
}

export type Aid = NonNullable<Puzzle["forbidden"]>[number];

export interface KeyHelp {
  /** Each is a cap's text, or "arrows" for the four arrow keys. */
  keys: string[];
  does: string;
  /** It is left out in a match that forbids this. */
  needs?: Aid;
  /** It is listed only in the help, and not beside the board. */
  rare?: boolean;
}

/** How one seat of several is doing. */
export interface Standing {
  seat: number;
  rank: number;
  figure: string;
  /** Such as a cause of death. */
  note?: string;
  /** Its player can no longer act. */
  out: boolean;
}

/** For a game whose own rules put several seats on one board. */
export interface ArenaView<Setup = unknown, State = unknown, Action = unknown> {
  /** By seat, or in a royale only the leaders. */
  standings(match: Match<Setup, State, Action>): Standing[];
  /** The player's own. While they live in a royale, its rank is the worst that they can still get. */
  own(match: Match<Setup, State, Action>): Standing | undefined;
  /** How many are still in, if the match is a royale. */
  alive(match: Match<Setup, State, Action>): number | undefined;
  /** Fetches what its board will need while the lobby waits, so that no countdown runs unseen. */
  prepare(setup: Setup): Promise<unknown>;
  /** How to know a seat on the board. */
  Mark(props: { players: Player[]; seat: number }): ComponentChildren;
  keyHelp: KeyHelp[];
}

/** How a solo match that is played for a score stands. */
export interface Run {
  score: number;
  /** In the game's second measure. */
  elapsed: number;
  /** The rules would still rank it. */
  ranked: boolean;
  /** The game's own gauges show the time that is left. */
  countsDown?: boolean;
}

/** How a game is shown and played. Only what is given the `seat` can act, so the rest serves players and spectators alike. */
export interface GameView<Setup = unknown, State = unknown, Action = unknown> {
  /** The board's width over its height, if it is not square. */
  aspect?(setup: Setup): number;
  /** Fills the frame that it is put in. It has the `seat` only while the player can act. A `small` one is only a picture. */
  Board(props: { match: Match<Setup, State, Action>; seat?: Seat<Action>; small?: boolean }): ComponentChildren;
  Gauges(props: { match: Match<Setup, State, Action> }): ComponentChildren;
  /** Keys, gestures and buttons. Shown while the player can act, and also `offline`, when nothing is sent. */
  Controls(props: { match: Match<Setup, State, Action>; seat: Seat<Action>; offline?: boolean }): ComponentChildren;
  /** Quiet buttons at the foot of the panel, for spectators too. They stay once the match is over. */
  Extras?(props: { match: Match<Setup, State, Action>; seat?: Seat<Action> }): ComponentChildren;
  /** Why the match ended, or undefined while it goes on. */
  ending(state: State): string | undefined;
  /** Whether a match that has ended was won. */
  won(state: State): boolean;
  /** What the change from one sight of the player's board to the next sounds like. An ending has its own sound. */
  sound(before: Match<Setup, State, Action>, match: Match<Setup, State, Action>): Sound | undefined;
  /** Only for a game that is played for a score. */
  run?(match: Match<Setup, State, Action>): Run;
  /** Stops what would not wait while the player reads the help. */
  hold?(match: Match<Setup, State, Action>, seat: Seat<Action>): void;
  arena?: ArenaView<Setup, State, Action>;
  /** The game in two or three short sentences. */
  guide: string;
  /** The same for a race, if `guide` names a goal that a race does not have. */
  raceGuide?: string;
  /** What this match's variant adds to `guide`. */
  variantGuide?(setup: Setup): string | undefined;
  keyHelp: KeyHelp[];
  touchHelp: string;
  /** What to tell the player about an action that was refused. Without this, nothing. */
  explain?(refusal: Refusal<Action>): string | undefined;
  /** Shown in the result, below its measures. */
  ResultExtras?(props: { result: ResultMessage }): ComponentChildren;
  /** What the result's time covers, in a game where that is less than the whole match. */
  explainTime?(time: string): string;
  /** The variant that the result of a solved level offers next. */
  nextLevel?(variant: string): Promise<string | undefined>;
}

export interface WideProps<Setup = unknown, State = unknown, Action = unknown> {
  game: Game;
  match: Match<Setup, State, Action>;
  status: MatchStatus;
  link: MatchLink;
  /** What a spectator can do. */
  children?: ComponentChildren;
}

/** The part of every view that shows a match with no seat. */
export type BoardView<Setup = unknown, State = unknown, Action = unknown> = Pick<
  GameView<Setup, State, Action>,
  "aspect" | "Board" | "Gauges"
>;

/**
 * A view that lays out the whole page in place of the match layout. It stays mounted from one match to the next.
 * With the class `wide-view` on its root, a phone's header leaves it more room.
 */
export interface WideView<Setup = unknown, State = unknown, Action = unknown> extends BoardView<Setup, State, Action> {
  Page(props: WideProps<Setup, State, Action>): ComponentChildren;
}
