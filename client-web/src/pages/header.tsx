import { currentPlayer } from "../net/player";
import { site, siteName } from "../state/site";
import { useStore } from "../state/store";
import { watchOnly } from "../state/watch-only";
import { text } from "../text";
import { LanguageSwitch } from "../ui/controls/language-switch";
import { Icon } from "../ui/display/icon";
import { Logo } from "../ui/display/logo";
import { TurnedAway } from "../ui/display/states";
import { paths } from "../ui/navigation/router";
import "./header.css";

export type Section = "play" | "together" | "daily" | "watch" | "leaderboards" | "account";

const links = [
  ["play", paths.home],
  ["together", paths.together],
  ["daily", paths.daily],
  ["watch", paths.live],
  ["leaderboards", paths.leaderboards],
] as const;

function PlayerLinks({ section }: { section?: Section }) {
  const player = useStore(currentPlayer);
  const hasProfile = player && !player.guest;
  return (
    <>
      {hasProfile && (
        <a class="header-link" href={paths.player(player.id)} aria-label={text.nav.profile}>
          <Icon name="person" />
          <span class="header-label">{text.nav.profile}</span>
        </a>
      )}
      <a
        class="header-link header-player"
        href={player ? paths.account : paths.logIn}
        aria-current={section === "account"}
        aria-label={player ? text.nav.account(player.name) : text.nav.logIn}
      >
        {player !== null && <Icon name={hasProfile ? "key" : "person"} />}
        {player === null ? text.nav.logIn : <bdi class="header-label">{player?.name}</bdi>}
      </a>
    </>
  );
}

/** It leaves the address as it is, since that may be a link to share. */
function skipToContent(event: Event): void {
  event.preventDefault();
  document.getElementById("content")?.focus();
}

export function Header({ section }: { section?: Section }) {
  const outside = !useStore(currentPlayer) && site.access === "members";
  return (
    <header class="header awning">
      {/* biome-ignore lint/a11y/useValidAnchor: it is a link within the page */}
      <a class="button skip-link" href="#content" onClick={skipToContent}>
        {text.nav.skip}
      </a>
      <a class="logo" href={watchOnly ? paths.live : paths.home} aria-label={siteName}>
        <Logo />
      </a>
      {!outside && !watchOnly && (
        <nav aria-label={text.nav.label}>
          {links.map(([name, href]) => (
            <a key={name} class="header-link" href={href} aria-current={name === section}>
              {text.nav[name]}
            </a>
          ))}
        </nav>
      )}
      <div class="header-tools">
        <LanguageSwitch />
        {!watchOnly && <PlayerLinks section={section} />}
      </div>
      <TurnedAway />
    </header>
  );
}
