import { Icon } from "../../ui/display/icon";
import { paths } from "../../ui/navigation/router";
import { solutionsText } from "./text";

export function SolutionsLink({ game }: { game: string }) {
  return (
    <a class="button" href={paths.levels(game, "solutions")}>
      <Icon name="tick" />
      {solutionsText.link}
    </a>
  );
}
