import { useState } from "preact/hooks";
import type { Game, Together } from "../../games/game";
import { games } from "../../games/registry";
import { listVariants } from "../../games/variants";
import { useLoad } from "../../net/load";
import { text } from "../../text";
import { LinkButton } from "../../ui/controls/button";
import { Select } from "../../ui/controls/select";
import { VariantSelect } from "../../ui/controls/variant-select";
import { GameArch } from "../../ui/display/arch";
import { mostSeats, paths, usePageTitle } from "../../ui/navigation/router";
import { CodeForm } from "./code-form";
import { RoyaleOffer } from "./royale-offer";
import { offersText } from "./text";
import { Unfinished } from "./unfinished";
import "./offers.css";

const seatCounts = Array.from({ length: mostSeats - 1 }, (_, index) => ({
  id: index + 2,
  name: offersText.seatCount(index + 2),
}));

function Offer({ game, together }: { game: Game; together: Together }) {
  const [variant, setVariant] = useState(together.variant);
  const [seats, setSeats] = useState(mostSeats);
  const variants = useLoad(() => listVariants(game), []).value?.filter(({ id }) => together.offers?.(id) ?? true) ?? [];
  return (
    <section class="card offer" aria-label={game.name}>
      <div class="offer-title">
        <GameArch game={game} />
        <hgroup>
          <h2>{game.name}</h2>
          <p class="muted">{together.about}</p>
        </hgroup>
      </div>
      <LinkButton
        primary
        icon="bolt"
        label={text.together.quick}
        href={paths.quickMatch(game.id)}
        aria-label={offersText.quickIn(game.name)}
      />
      <div class="offer-lobby">
        {variants.length > 1 && (
          <VariantSelect label={offersText.variant} variants={variants} current={variant} onChoose={setVariant} />
        )}
        <Select aria-label={offersText.seats} options={seatCounts} value={seats} onChange={setSeats} />
        <LinkButton icon="key" label={text.together.newLobby} href={paths.newLobby(game.id, variant, seats)} />
      </div>
    </section>
  );
}

export function OffersPage() {
  usePageTitle(text.together.heading);
  return (
    <div class="page together">
      <div class="together-top">
        <hgroup>
          <h1>{text.together.heading}</h1>
          <p class="muted">
            {offersText.lead} <a href={paths.tournaments}>{text.together.tournaments}</a>
            {" · "}
            <a href={paths.groups}>{text.together.groups}</a>
          </p>
        </hgroup>
        <div class="card">
          <CodeForm />
        </div>
      </div>
      <Unfinished />
      <div class="offers">
        {games.map((game) => game.together && <Offer key={game.id} game={game} together={game.together} />)}
        {games.map(
          (game) =>
            game.together?.royale && (
              <RoyaleOffer key={`${game.id} royale`} game={game} royale={game.together.royale} />
            ),
        )}
      </div>
    </div>
  );
}
