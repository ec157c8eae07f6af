import { useRef } from "preact/hooks";
import { findGame } from "../../games/registry";
import { request } from "../../net/api";
import { useLoad } from "../../net/load";
import type { MatchRequest } from "../../net/match";
import { ensurePlayer } from "../../net/player";
import type { CodeBody } from "../../protocol/http";
import { text } from "../../text";
import { PendingPage } from "../../ui/display/states";
import { goTo, mostRoyaleSeats, mostSeats, paths } from "../../ui/navigation/router";
import { AfterGuestName } from "../guest-name/after-name";
import { loadTogether, MatchPage } from "../match/page";
import { Refused } from "../match/refused";
import { NotFoundPage } from "../not-found";
import { AfterWarning } from "../shown/warning";
import { LobbyTools } from "./lobby-tools";
import { OffersPage } from "./offers";

/** What an address asks of the server, if it is one of those that lead to a seat. */
async function requestFor([name, first, second]: string[], query: URLSearchParams): Promise<MatchRequest | null> {
  if (!first) return null;
  if (name === "match" && !second) return { type: "join", match: first };
  if (name === "join" && !second) {
    const { match } = await request<CodeBody>("GET", `/lobbies/${encodeURIComponent(first)}`);
    return { type: "join", match };
  }
  const together = findGame(first)?.together;
  if (name !== "together" || !together) return null;
  if (!second) return { type: "quick", game: first };
  const seats = Number(query.get("seats") ?? mostSeats);
  const fits =
    Number.isInteger(seats) && seats >= 2 && seats <= (second === together.royale?.id ? mostRoyaleSeats : mostSeats);
  const host_plays = query.get("host") === "only" ? false : undefined;
  return fits ? { type: "start", game: first, variant: second, seats, host_plays } : null;
}

interface Props {
  url: URL;
  segments: string[];
}

/** Seats the visitor, as a new guest if need be. */
function Seating({ url, segments, onMatch }: Props & { onMatch(id: string): void }) {
  const { value: request, problem } = useLoad(async () => {
    // The pages load first, so that no countdown runs unseen.
    const [wanted] = await Promise.all([requestFor(segments, url.searchParams), loadTogether()]);
    if (wanted) await ensurePlayer();
    return wanted;
  }, []);
  if (request) {
    const page = (
      <AfterGuestName>
        <MatchPage request={request} onMatch={onMatch} LobbyTools={LobbyTools} />
      </AfterGuestName>
    );
    if (request.type !== "join") return page;
    return (
      <AfterWarning match={request.match} way="join">
        {page}
      </AfterWarning>
    );
  }
  if (request === null) return <NotFoundPage />;
  if (problem === "unknown_lobby") return <Refused reason={text.problems.unknown_lobby} />;
  return <PendingPage problem={problem} />;
}

/** Every address under /together, /match and /join. Each way in ends at /match/ID, which a reload comes back to. */
export function TogetherPages({ url, segments }: Props) {
  // Only an address that we did not set ourselves starts afresh, since that leaves the lobby.
  const visit = useRef({ count: 0, path: url.pathname });
  if (visit.current.path !== url.pathname) visit.current = { count: visit.current.count + 1, path: url.pathname };

  function showAddressOf(match: string): void {
    if (visit.current.path === paths.match(match)) return;
    visit.current.path = paths.match(match);
    goTo(paths.match(match), { replace: true });
  }

  if (segments.length === 1 && segments[0] !== "match") return <OffersPage />;
  return <Seating key={visit.current.count} url={url} segments={segments} onMatch={showAddressOf} />;
}
