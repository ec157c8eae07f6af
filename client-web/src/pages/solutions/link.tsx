import { LinkButton } from "../../ui/controls/button";
import { paths } from "../../ui/navigation/router";
import { solutionsText } from "./text";

export function SolutionsLink({ game }: { game: string }) {
  return <LinkButton icon="tick" label={solutionsText.link} href={paths.levels(game, "solutions")} />;
}
