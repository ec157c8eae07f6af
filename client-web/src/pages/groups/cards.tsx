import { useLayoutEffect, useRef } from "preact/hooks";
import { useSharedAddress } from "../../net/address";
import type { LoginCard } from "../../protocol/http";
import { siteName } from "../../state/site";
import { text } from "../../text";
import { Button } from "../../ui/controls/button";
import { OnlyHere } from "../../ui/display/only-here";
import { QrCode } from "../../ui/display/qr-code";
import { usePageTitle } from "../../ui/navigation/router";
import { groupPaths } from "./paths";
import { groupsText } from "./text";
import "./cards.css";

const words = groupsText.cards;

function Card({ card: { player, password }, group, origin }: { card: LoginCard; group: string; origin: string }) {
  const address = origin + groupPaths.card;
  return (
    <li class="login-card">
      <p class="login-card-title">
        {siteName} · <bdi>{group}</bdi>
      </p>
      <dl>
        <dt>{words.address}</dt>
        <dd>{address.replace("http://", "")}</dd>
        <dt>{text.account.name}</dt>
        <dd class="login-card-name">
          <bdi>{player.name}</bdi>
        </dd>
        <dt>{words.password}</dt>
        <dd class="login-card-password">{password}</dd>
      </dl>
      {/* Without the password, since a browser's history keeps every address that is scanned. */}
      <QrCode address={`${address}#${new URLSearchParams({ name: player.name })}`} />
      <p class="login-card-note">{words.keep}</p>
    </li>
  );
}

/** Takes the place of a page. It is only in memory, since the computer may be shared. */
export function LoginCards({ group, cards, onDone }: { group: string; cards: LoginCard[]; onDone(): void }) {
  const shared = useSharedAddress();
  const heading = useRef<HTMLHeadingElement>(null);
  usePageTitle(words.heading);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus();
  }, []);
  return (
    <div class="page login-cards">
      <div class="title-row">
        <h1 ref={heading} tabIndex={-1}>
          {words.heading}
        </h1>
        <Button primary label={words.print} onClick={() => print()} />
        <Button label={words.done} onClick={onDone} />
      </div>
      <p>{words.lead}</p>
      {shared?.onlyHere && <OnlyHere />}
      <ul>
        {shared && cards.map((card) => <Card key={card.player.id} card={card} group={group} origin={shared.origin} />)}
      </ul>
    </div>
  );
}
