import { LinkButton } from "../../ui/controls/button";
import { cataloguePath } from "./paths";
import { catalogueText } from "./text";

export function CatalogueLink({ game }: { game: string }) {
  return <LinkButton icon="person" label={catalogueText.open} href={cataloguePath(game)} />;
}
