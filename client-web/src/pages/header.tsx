import { currentPlayer } from "../net/player";
import { useStore } from "../net/store";
import { text } from "../text";
import { Icon } from "../ui/icon";
import { LanguageSwitch } from "../ui/language-switch";
import { Logo } from "../ui/logo";
import { paths } from "../ui/router";
import "./header.css";

export type Section = "play" | "together" | "daily" | "watch" | "leaderboards" | "account";

const links = [
  ["play", paths.home],
  ["together", paths.together],
  ["daily", paths.daily],
  ["watch", paths.live],
  ["leaderboards", paths.leaderboards],
] as const;

export function Header({ section }: { section?: Section }) {
  const player = useStore(currentPlayer);
  return (
    <header class="header">
      <a class="button skip-link" href="#content">
        {text.nav.skip}
      </a>
      <a class="logo" href={paths.home} aria-label={text.product}>
        <Logo />
      </a>
      <nav aria-label={text.nav.label}>
        {links.map(([name, href]) => (
          <a key={name} href={href} aria-current={name === section}>
            {text.nav[name]}
          </a>
        ))}
        {player && !player.guest && (
          <a class="header-profile" href={paths.player(player.id)}>
            {text.nav.profile}
          </a>
        )}
        <a
          class="header-player"
          href={player ? paths.account : paths.logIn}
          aria-current={section === "account"}
          aria-label={player ? text.nav.account(player.name) : text.nav.logIn}
        >
          <Icon name="person" />
          <bdi>{player === null ? text.nav.logIn : player?.name}</bdi>
        </a>
      </nav>
      <LanguageSwitch />
    </header>
  );
}
