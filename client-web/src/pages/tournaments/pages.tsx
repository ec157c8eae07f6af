import { useEffect } from "preact/hooks";
import { useLoad } from "../../net/load";
import { PendingPage } from "../../ui/display/states";
import { goTo } from "../../ui/navigation/router";
import { NotFoundPage } from "../not-found";
import { tournamentApi } from "./api";
import { FormPage } from "./form/page";
import { ListsPage } from "./lists-page";
import { TournamentPage } from "./page";
import { listTabs, tournamentPaths } from "./paths";
import { RoundPage } from "./rounds/page";
import { ScreenPage } from "./screen/page";
import { SheetPage } from "./sheet/page";
import { tournamentText } from "./text";
import { Unknown } from "./unknown";

/** Leads on to the tournament's own address, which a weekly one's code outlives. */
function CodePage({ code }: { code: string }) {
  const { value, problem } = useLoad(() => tournamentApi.withCode(code), []);
  useEffect(() => value && goTo(tournamentPaths.one(value.tournament.id, code), { replace: true }), [value]);
  if (problem === "members_only") return <Unknown hint={tournamentText.membersOnly} />;
  return problem === "unknown_tournament" ? (
    <Unknown hint={tournamentText.unknownCode} />
  ) : (
    <PendingPage problem={problem} />
  );
}

/** Every address under /tournaments and /t. */
export function TournamentPages({ url: { searchParams }, segments }: { url: URL; segments: string[] }) {
  const [name, id, part] = segments;
  const code = searchParams.get("code") ?? undefined;
  if (!id) return <ListsPage tab={listTabs.find((tab) => tab === searchParams.get("show")) ?? "open"} />;
  if (name === "t") return part ? <NotFoundPage /> : <CodePage key={id} code={id} />;
  if (part === "screen") return <ScreenPage key={id} id={id} code={code} />;
  const match = searchParams.get("match");
  if (part === "round" && match) return <RoundPage key={match} id={id} match={match} />;
  if (part === "sheet") return <SheetPage key={id} id={id} />;
  if (part) return <NotFoundPage />;
  if (id === "new") return <FormPage group={searchParams.get("group") ?? undefined} />;
  return <TournamentPage key={id} id={id} code={code} />;
}
