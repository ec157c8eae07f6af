import type { Setup } from "../../../protocol/games/manufactoria";
import type { VariantInfo } from "../../../protocol/http";
import { Icon } from "../../../ui/display/icon";
import { TapeView } from "../board/tape";
import { setupOf } from "../levels";
import "../board/board.css";
import "./thumbnail.css";

const mostExamples = 4;
const mostSymbols = 6;

/** A level's first tests, since its floor is empty. */
export function Thumbnail({ setup }: { setup: Setup }) {
  return (
    <span class="mf-thumbnail">
      {setup.examples.slice(0, mostExamples).map(({ tape, expected: { accept, output } }, index) => (
        <span key={index}>
          <TapeView tape={{ ...tape, numbers: undefined }} most={output ? mostSymbols / 2 : mostSymbols} />
          {output && <Icon name="right" />}
          {output ? (
            <TapeView tape={{ ...output, numbers: undefined }} most={mostSymbols / 2} />
          ) : (
            <Icon name={accept ? "tick" : "cross"} />
          )}
        </span>
      ))}
    </span>
  );
}

export const Picture = ({ info }: { info: VariantInfo }) => <Thumbnail setup={setupOf(info)} />;
