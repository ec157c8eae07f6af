import { api, type Problem, problemOf } from "../../../net/api";
import { useLoad } from "../../../net/load";
import { MatchLink, statusWhere } from "../../../net/match-link";
import { socket } from "../../../net/socket";
import type { Player } from "../../../protocol/common";
import type { Action, Setup, State } from "../../../protocol/games/manufactoria";
import { text } from "../../../text";
import { labelledNames } from "../../../ui/display/player-name";
import { PendingPage } from "../../../ui/display/states";
import { paths } from "../../../ui/navigation/router";
import { Drafts } from "../../drafts/drafts";
import type { WideProps } from "../../game";
import { machineOf, writeCode } from "../machine/machine";
import { words } from "../text";
import { Workshop } from "./workshop";

interface Found {
  state?: unknown;
  players: Player[];
  finished?: boolean;
  problem?: Problem;
}

async function readFinished(id: string): Promise<Found> {
  const { count, seats } = await api.frames(id, 0);
  const { frames } = await api.frames(id, count - 1);
  return { state: frames.at(-1)?.state, players: seats.map(({ player }) => player), finished: true };
}

async function watchOnce(id: string): Promise<Found> {
  const link = new MatchLink({ type: "watch", match: id });
  const stop = socket.listen(link);
  const { match, problem } = await statusWhere(link, (now) => Boolean(now.match ?? now.result ?? now.problem));
  stop();
  link.leave();
  return match || problem ? { state: match?.state, players: match?.players ?? [], problem } : readFinished(id);
}

async function borrow(id: string) {
  const { state, ...found } = await readFinished(id).catch((error) => {
    if (problemOf(error) !== "match_not_over") throw error;
    return watchOnce(id);
  });
  const parts = (state as Partial<State> | undefined)?.machine?.parts;
  return { ...found, drafts: parts && Drafts.unkept(writeCode(machineOf(parts))) };
}

/** The editor with the last machine of another match, finished or not, as a tournament's host opens it. */
export function Borrowed({ from, ...props }: WideProps<Setup, State, Action> & { from: string }) {
  const { value, problem } = useLoad(() => borrow(from), []);
  if (!value?.drafts) return <PendingPage problem={value ? (value.problem ?? "unknown_match") : problem} />;
  const note = (
    <p class="mf-lesson">
      {words.borrowed(labelledNames(value.players))}{" "}
      {value.finished && <a href={paths.replay(from)}>{text.result.replay}</a>}
    </p>
  );
  return <Workshop {...props} drafts={value.drafts} borrowed={note} />;
}
