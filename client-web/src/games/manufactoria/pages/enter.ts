import type { Problem } from "../../../net/api";
import { MatchLink } from "../../../net/match";
import { socket } from "../../../net/socket";
import { statusWhere } from "../../../net/status-where";
import type { Action, Report, State } from "../../../protocol/games/manufactoria";
import { gameId } from "../id";
import { variantFor } from "../levels";

/** Puts a correct machine on the leaderboards in the only way there is: by a match. Returns what went wrong, if anything. */
export async function enter(report: Report): Promise<Problem | undefined> {
  const link = new MatchLink({ type: "start", game: gameId, variant: await variantFor(report) });
  const stop = socket.listen(link);
  await statusWhere(link, ({ match, problem }) => Boolean(match ?? problem));
  const actions: Action[] = [{ kind: "load", code: report.code ?? "" }, { kind: "submit" }];
  for (const action of actions) link.send(action);
  const { result, problem } = await statusWhere(link, ({ match, result, problem, refusal }) =>
    Boolean(result ?? problem ?? refusal ?? (match?.state as State | undefined)?.verdict?.counterexample),
  );
  stop();
  if (!result) link.leave();
  return result?.seats[0]?.measures.parts === undefined ? (problem ?? "internal") : undefined;
}
