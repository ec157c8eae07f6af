import type { Game } from "../../games/game";
import { findGame } from "../../games/registry";
import { useMatchTitle } from "../../games/variants";
import { ticksPerSecond } from "../../net/clock";
import { useLoad } from "../../net/load";
import type { HealthBody, PlayingBody } from "../../protocol/http";
import { formatNumber } from "../../text/format";
import { LinkButton } from "../../ui/controls/button";
import { Icon } from "../../ui/display/icon";
import { Awaited, Notice } from "../../ui/display/states";
import { TitledCard } from "../../ui/display/titled-card";
import { paths } from "../../ui/navigation/router";
import { adminPath } from "./access";
import { adminApi } from "./api";
import { PlayerLink } from "./player-link";
import type { AdminSection } from "./section";
import { adminText } from "./text";

const words = adminText.now;
const pollMs = 5000;
const nearlyFull = 0.9;

function Verdict({ health: { fault, sockets, most_sockets } }: { health: HealthBody }) {
  if (fault) return <Notice message={`${words.faults[fault.part]} ${fault.detail}`} />;
  if (sockets >= nearlyFull * most_sockets) return <Notice message={words.nearlyFull} />;
  return (
    <p class="admin-well">
      <Icon name="tick" />
      {words.well}
    </p>
  );
}

function Health({ health }: { health: HealthBody }) {
  const figures = [
    [words.sockets, words.ofMost(health.sockets, health.most_sockets)],
    [words.matches, formatNumber(health.matches)],
    [words.unstored, formatNumber(health.unstored)],
    [words.stalled, words.seconds(Math.round(health.slipped_ticks / ticksPerSecond))],
  ];
  return (
    <>
      <Verdict health={health} />
      <dl class="admin-figures">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt class="muted">{name}</dt>
            <dd class="figure">{value}</dd>
          </div>
        ))}
      </dl>
      {health.servers > 1 && <p class="muted">{words.ofSeveral(health.servers)}</p>}
    </>
  );
}

function Playing({ game, playing }: { game: Game; playing: PlayingBody["playing"][number] }) {
  const { match, variant = "", players, taken } = playing;
  const title = useMatchTitle(game, variant);
  return (
    <li>
      <div>
        <p class="admin-names">
          {players.map((player) => (
            <PlayerLink key={player.id} player={player} />
          ))}
          {taken > players.length && words.others(taken - players.length)}
        </p>
        <p class="muted">{title}</p>
      </div>
      {match && <LinkButton quiet label={words.watch} href={paths.watch(match)} />}
    </li>
  );
}

function Now() {
  const health = useLoad(adminApi.health, [], pollMs);
  const live = useLoad(adminApi.playing, [], pollMs);
  const open = useLoad(() => adminApi.reports(1), [], pollMs).value?.open;
  return (
    <>
      {Boolean(open) && (
        <LinkButton primary icon="flag" label={words.waiting(Number(open))} href={adminPath("reports")} />
      )}
      <TitledCard title={words.server}>
        <Awaited loaded={health}>{(value) => <Health health={value} />}</Awaited>
      </TitledCard>
      <TitledCard title={words.playing}>
        <Awaited loaded={live}>
          {({ playing }) =>
            playing.length === 0 ? (
              <p class="muted">{words.nobody}</p>
            ) : (
              <ul class="admin-rows">
                {playing.map((each) => {
                  const game = findGame(each.game);
                  return game && <Playing key={each.match} game={game} playing={each} />;
                })}
              </ul>
            )
          }
        </Awaited>
      </TitledCard>
    </>
  );
}

export const nowSection: AdminSection = { id: "now", name: words.name, View: Now };
