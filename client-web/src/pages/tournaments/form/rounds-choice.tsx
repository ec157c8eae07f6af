import type { Game, Together, Variant } from "../../../games/game";
import { listVariants } from "../../../games/variants";
import { useLoad } from "../../../net/load";
import { text } from "../../../text";
import { Field } from "../../../ui/controls/field";
import { VariantSelect } from "../../../ui/controls/variant-select";
import { mostRoyaleSeats, mostSeats } from "../../../ui/navigation/router";
import { listPublished } from "../../catalogue/choice";
import { catalogueText } from "../../catalogue/text";
import { tournamentText } from "../text";

async function listOffered(game: Game, { variant, name, about, royale, offers }: Together): Promise<Variant[]> {
  const solo = (await listVariants(game)).filter(({ id }) => offers?.(id) ?? true);
  const published = (await listPublished(game)).map((level) => ({ ...level, group: catalogueText.open }));
  return [...(name ? [{ id: variant, name, about }] : []), ...(royale ? [royale] : []), ...solo, ...published];
}

interface Props {
  game: Game;
  together: Together;
  variant: string;
  /** Empty for `mostSeats`. */
  seats: string;
  onChange(change: { variants?: string[]; seats?: string }): void;
}

/** What the matches of the format `rounds` are. Give it the game as its key. */
export function RoundsChoice({ game, together, variant, seats, onChange }: Props) {
  const offered = useLoad(() => listOffered(game, together), []).value ?? [];
  const label = text.leaderboard.variant;
  return (
    <div class="tournament-pair">
      <div class="field">
        <strong aria-hidden="true">{label}</strong>
        <VariantSelect
          label={label}
          variants={offered}
          current={variant}
          onChoose={(id) => onChange({ variants: [id] })}
        />
      </div>
      <Field
        label={tournamentText.form.seats}
        type="number"
        min={2}
        max={variant === together.royale?.id ? mostRoyaleSeats : mostSeats}
        placeholder={String(mostSeats)}
        value={seats}
        onChange={(typed) => onChange({ seats: typed })}
      />
    </div>
  );
}
