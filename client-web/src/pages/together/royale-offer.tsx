import { useState } from "preact/hooks";
import type { Game, Variant } from "../../games/game";
import { SubmitButton } from "../../ui/controls/button";
import { Checkbox } from "../../ui/controls/field";
import { submitted } from "../../ui/controls/submit";
import { GameArch } from "../../ui/display/arch";
import { goTo, mostRoyaleSeats, paths } from "../../ui/navigation/router";
import { offersText } from "./text";

const usualSeats = "100";

export function RoyaleOffer({ game, royale }: { game: Game; royale: Variant }) {
  const [seats, setSeats] = useState(usualSeats);
  const [onlyHost, setOnlyHost] = useState(false);

  const open = submitted(() => goTo(paths.newLobby(game.id, royale.id, Number(seats), onlyHost)));

  return (
    <section class="card offer offer-royale" aria-label={royale.name}>
      <div class="offer-title">
        <GameArch game={game} />
        <hgroup>
          <h2>{royale.name}</h2>
          <p class="muted">
            {royale.about} {offersText.botsFill}
          </p>
        </hgroup>
      </div>
      <form onSubmit={open}>
        <label class="offer-seats">
          {offersText.seats}
          <input
            class="input"
            type="number"
            min={2}
            max={mostRoyaleSeats}
            required
            value={seats}
            onInput={(event) => setSeats(event.currentTarget.value)}
          />
        </label>
        <Checkbox label={offersText.onlyHost} checked={onlyHost} onChange={setOnlyHost} />
        <SubmitButton icon="cup" label={offersText.openRoyale} />
      </form>
    </section>
  );
}
