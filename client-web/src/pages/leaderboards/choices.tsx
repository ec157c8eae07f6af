import type { Game } from "../../games/game";
import { listVariants, useVariant } from "../../games/variants";
import type { Ranking } from "../../net/leaderboard";
import { useLoad } from "../../net/load";
import { text } from "../../text";
import { Tabs } from "../../ui/controls/tabs";
import { VariantSelect } from "../../ui/controls/variant-select";
import { goTo, paths } from "../../ui/navigation/router";
import { leaderboardsText } from "./text";

const mostTabs = 4;

export interface Choice {
  game: Game;
  variant: string;
  ranking: Ranking;
}

export function VariantChoice({ game, variant, ranking }: Choice) {
  const listed = useLoad(() => listVariants(game), []).value ?? game.variants;
  const current = useVariant(game, variant).value;
  const variants = current && !listed.some(({ id }) => id === variant) ? [current, ...listed] : listed;
  const label = text.leaderboard.variant;
  const href = (id: string) => paths.leaderboard(game.id, id, ranking);
  if (game.loadLevels || variants.length > mostTabs) {
    return <VariantSelect label={label} variants={variants} current={variant} onChoose={(id) => goTo(href(id))} />;
  }
  const tabs = variants.map(({ id, name }) => ({ name, href: href(id), current: id === variant }));
  return tabs.length > 1 ? <Tabs label={label} tabs={tabs} /> : null;
}

interface PlayersProps {
  players: Ranking["players"];
  href(players: Ranking["players"]): string;
}

export function PlayersChoice({ players, href }: PlayersProps) {
  const tabs = [
    { name: leaderboardsText.people, href: href(undefined), current: players !== "bots" },
    { name: leaderboardsText.bots, href: href("bots"), current: players === "bots" },
  ];
  return <Tabs label={leaderboardsText.players} tabs={tabs} />;
}
