import { text } from "../../text";
import { Icon } from "../../ui/display/icon";

export function Audience({ spectators }: { spectators: number }) {
  return (
    <p class="audience" data-empty={spectators === 0}>
      <Icon name="eye" />
      {text.match.spectators(spectators)}
    </p>
  );
}
