import type { ComponentChildren, FunctionComponent } from "preact";
import type { Match } from "../net/match";

export interface Measure {
  id: string;
  label: string;
  format(value: number): string;
}

export interface Variant {
  id: string;
  name: string;
  about: string;
}

/** What the pages know of a game before its view is loaded. Every visitor downloads this, so keep it small. */
export interface Game {
  id: string;
  name: string;
  tagline: string;
  /** The first is the one that Play starts. */
  variants: [Variant, ...Variant[]];
  /** In ranking order. */
  measures: [Measure, ...Measure[]];
  /** SVG shapes that fill a 200 by 220 picture, whose top corners an arch cuts off. */
  Art: FunctionComponent;
  loadView(): Promise<GameView>;
}

/** What a player can do from their seat. */
export interface Seat<Action> {
  send(action: Action, tick?: number): void;
  resign(): void;
  startOver(): void;
}

export interface KeyHelp {
  /** Each is a cap's text, or "arrows" for the four arrow keys. */
  keys: string[];
  does: string;
}

/** How a game is shown and played. Only `Controls` can act, so the rest serves players and spectators alike. */
export interface GameView<Setup = unknown, State = unknown, Action = unknown> {
  /** Fills the square that it is put in. */
  Board(props: { match: Match<Setup, State, Action> }): ComponentChildren;
  Gauges(props: { match: Match<Setup, State, Action> }): ComponentChildren;
  /** Keys, gestures and buttons. Shown only while the player can act. */
  Controls(props: { match: Match<Setup, State, Action>; seat: Seat<Action> }): ComponentChildren;
  /** Why the match ended, or undefined while it goes on. */
  ending(state: State): string | undefined;
  keyHelp: KeyHelp[];
  touchHelp: string;
}
