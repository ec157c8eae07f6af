import { useLayoutEffect, useMemo } from "preact/hooks";
import { type SocketListener, socket } from "../../net/socket";
import type { ServerMessage } from "../../protocol/server";
import { Store, useStore } from "../../state/store";
import type { PuzzleMatch } from "./match";

type State = PuzzleMatch["state"];

/** The moves that lead to a match's position: fetched once, kept up from the frames, and sent again at its end. */
class MoveList<Move> implements SocketListener {
  /** Undefined while they are not known. */
  readonly moves = new Store<Move[] | undefined>(undefined);
  private asking = false;
  private complete = false;

  constructor(
    private readonly match: string,
    private state: State,
  ) {}

  opened(): void {
    this.asking = false;
    if (!this.state.over) this.fetch();
  }

  received(message: ServerMessage): void {
    if (this.complete) return;
    if (message.type === "frame" && message.match === this.match) this.follow(message.state as State);
    if (message.type !== "moves" || message.match !== this.match) return;
    this.asking = false;
    this.complete = message.over;
    this.moves.set(message.moves as Move[]);
  }

  private follow(state: State): void {
    const { changes, played, undone } = state.puzzle;
    const unseen = changes - this.state.puzzle.changes;
    const moves = this.moves.value;
    this.state = state;
    if (unseen === 0) return;
    if (moves && unseen === 1 && played) this.moves.set([...moves, ...(played as Move[])]);
    else if (moves && unseen === 1 && undone) this.moves.set(moves.slice(0, -undone.length));
    else this.fetch();
  }

  private fetch(): void {
    this.moves.set(undefined);
    if (this.asking || this.state.over) return;
    this.asking = true;
    socket.send({ type: "moves", match: this.match });
  }
}

export function useMoveList<Move>({ id, state }: PuzzleMatch): Move[] | undefined {
  const list = useMemo(() => new MoveList<Move>(id, state), [id]);
  useLayoutEffect(() => socket.listen(list), [list]);
  return useStore(list.moves);
}
