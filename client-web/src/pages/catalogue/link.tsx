import { Icon } from "../../ui/display/icon";
import { cataloguePath } from "./paths";
import { catalogueText } from "./text";

export function CatalogueLink({ game }: { game: string }) {
  return (
    <a class="button" href={cataloguePath(game)}>
      <Icon name="person" />
      {catalogueText.open}
    </a>
  );
}
