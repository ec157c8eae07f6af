import type { ComponentChildren } from "preact";
import type { Game } from "../games/game";
import { games } from "../games/registry";
import { hasPicker } from "../games/variants";
import { site } from "../state/site";
import { text } from "../text";
import { PauseButton } from "../ui/controls/pause-button";
import { Icon, type IconName } from "../ui/display/icon";
import { PlayerName } from "../ui/display/player-name";
import { paths, usePageTitle } from "../ui/navigation/router";
import { Bests } from "./bests";
import { DemoArch } from "./demo";
import { LiveList } from "./live";
import { TogetherCard } from "./together/home-card";
import "./home.css";

function GameCard({ game }: { game: Game }) {
  const [first, ...others] = game.variants;
  const href = game.choosesLevelFirst ? paths.levels(game.id) : paths.play(game.id, first.id);
  return (
    <li class="doorway">
      <a class="doorway-link" href={href}>
        <span class="doorway-frame">
          <svg class="doorway-bulbs" viewBox="0 0 240 244" aria-hidden="true">
            <path d="M11.5 226V120a108.5 108.5 0 0 1 217 0v106" pathLength="220" />
          </svg>
          <DemoArch game={game} />
        </span>
        <span class="button primary">
          <Icon name="play" />
          {text.home.playGame(game.name)}
        </span>
      </a>
      <p class="muted">
        {game.tagline}{" "}
        {others.slice(0, 1).map(({ id, name }) => (
          <a key={id} href={paths.play(game.id, id)} aria-label={text.home.playVariant(game.name, name)}>
            {text.home.tryVariant(name)}
          </a>
        ))}{" "}
        {hasPicker(game) && !game.choosesLevelFirst && (
          <a href={paths.levels(game.id)} aria-label={text.match.title(game.name, text.home.more)}>
            {text.home.more}
          </a>
        )}
      </p>
    </li>
  );
}

interface HomeSectionProps {
  icon: IconName;
  title: string;
  href: string;
  children: ComponentChildren;
}

function HomeSection({ icon, title, href, children }: HomeSectionProps) {
  return (
    <section class="card home-section">
      <h2>
        <a href={href}>
          <Icon name={icon} />
          {title}
          <Icon name="right" />
        </a>
      </h2>
      {children}
    </section>
  );
}

export function HomePage() {
  usePageTitle();
  return (
    <div class="home">
      <hgroup>
        <h1>{site.access ? text.home.headingIfClosed : text.home.heading}</h1>
        <p class="muted">
          {!site.access && <span>{text.home.lead}</span>} <a href={paths.daily}>{text.home.daily}</a>
        </p>
      </hgroup>
      <PauseButton of="motion" />
      <ul class="doorways" style={{ "--games": games.length }}>
        {games.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </ul>
      <div class="home-together">
        <TogetherCard />
      </div>
      <div class="home-sections">
        <HomeSection icon="eye" title={text.live.heading} href={paths.live}>
          <LiveList limit={3} />
        </HomeSection>
        <HomeSection icon="cup" title={text.home.records} href={paths.leaderboards}>
          <Bests
            pick={({ entries }) => entries[0]}
            describe={({ player }) => <PlayerName player={player} picture />}
            whenNone={text.home.unclaimed}
          />
        </HomeSection>
      </div>
    </div>
  );
}
