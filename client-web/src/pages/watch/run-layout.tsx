import { Announcer } from "../../games/announcer";
import { useMatchTitle } from "../../games/variants";
import { text } from "../../text";
import { CopyLink } from "../../ui/controls/copy-link";
import { Banner } from "../../ui/display/banner";
import { paths, usePageTitle } from "../../ui/navigation/router";
import { Audience } from "../match/audience";
import { MatchNotice } from "../match/notice";
import { Result } from "../match/result";
import type { LayoutProps } from "../match/solo-layout";
import { Stakes } from "../stakes/panel";
import "./run-layout.css";

/** Everything around the board of a run for a score, as a spectator sees it. */
export function RunLayout({ game, view, match, status, link, children }: LayoutProps) {
  const { result } = status;
  const ending = view.ending(match.state);
  const title = useMatchTitle(game, match.variant);
  usePageTitle(title);
  return (
    <div class="run-layout">
      <div class="match-title">
        <h1>{title}</h1>
        <Audience spectators={match.spectators} />
      </div>
      <Stakes game={game} view={view} match={match} result={result} />
      <div class="board-area">
        <div class="screen">
          <view.Board match={match} />
          {ending && <Banner>{ending}</Banner>}
        </div>
      </div>
      <div class="run-panel">
        <MatchNotice status={status} link={link} />
        <Announcer />
        {children}
        {result && <Result game={game} result={result} view={view} ending={ending} />}
      </div>
      {!result && <CopyLink label={text.match.copyLink} path={paths.watch(match.id)} />}
    </div>
  );
}
