import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { api } from "../../../net/api";
import { useLoad } from "../../../net/load";
import { text } from "../../../text";
import { useAction } from "../../../ui/controls/action";
import { Button } from "../../../ui/controls/button";
import { ConfirmButton } from "../../../ui/controls/confirm-button";
import { Dialog } from "../../../ui/controls/dialog";
import { Field } from "../../../ui/controls/field";
import { Awaited, Notice } from "../../../ui/display/states";
import { type Drafts, longestName } from "../../drafts/drafts";
import { draftText } from "../../drafts/text";
import { FloorArt } from "../board/floor-art";
import type { Floor } from "../machine/cells";
import { bareCode, countParts, readCode } from "../machine/machine";
import { words } from "../text";

interface ThumbnailProps {
  floor: Floor;
  code: string;
  current?: boolean;
  onOpen(): void;
  children: ComponentChildren;
}

function Thumbnail({ floor, code, current, onOpen, children }: ThumbnailProps) {
  const machine = useMemo(() => readCode(code), [code]);
  return (
    <li>
      <button type="button" aria-current={current} onClick={onOpen}>
        <FloorArt floor={floor} machine={machine} />
        {children}
      </button>
    </li>
  );
}

interface Props {
  variant: string;
  floor: Floor;
  drafts: Drafts;
  onClose(): void;
}

export function MachinesDialog({ variant, floor, drafts, onClose }: Props) {
  const { drafts: list, current } = drafts.state.value;
  const solutions = useLoad(() => api.mySolutions(variant), []);
  const { problem, run } = useAction();
  const closing = (act: () => void) => () => {
    act();
    onClose();
  };
  function rename(typed: string): void {
    if (typed.trim()) drafts.change({ name: typed });
  }

  return (
    <Dialog title={words.drafts.heading} onClose={onClose}>
      <ul class="mf-thumbnails" aria-label={words.drafts.drafts}>
        {list.map(({ id, name, code }) => (
          <Thumbnail
            key={id}
            floor={floor}
            code={code}
            current={id === current.id}
            onOpen={closing(() => drafts.choose(id))}
          >
            <bdi>{name}</bdi>
            <span class="muted">{words.partCount(countParts(readCode(code)))}</span>
          </Thumbnail>
        ))}
      </ul>
      <Field
        key={current.id}
        label={words.drafts.name}
        defaultValue={current.name}
        maxLength={longestName}
        onChange={rename}
      />
      <div class="button-row">
        <Button icon="plus" label={words.drafts.add} onClick={closing(() => drafts.add())} />
        <Button
          icon="copy"
          label={words.drafts.duplicate}
          onClick={closing(() => drafts.add(draftText.copyOf(current.name), current.code))}
        />
        <ConfirmButton
          icon="cross"
          label={draftText.remove}
          question={current.code && draftText.confirmRemove(current.name)}
          onConfirm={() => run(() => drafts.remove(current.id))}
        />
      </div>
      {problem && <Notice message={text.problems[problem]} />}
      <h3>{words.drafts.solutions}</h3>
      <Awaited loaded={solutions}>
        {({ solutions }) =>
          solutions.length === 0 ? (
            <p class="muted">{words.drafts.noSolutions}</p>
          ) : (
            <ul class="mf-thumbnails" aria-label={words.drafts.solutions}>
              {solutions.map(({ match, code, parts, time }) => (
                <Thumbnail
                  key={match}
                  floor={floor}
                  code={code}
                  onOpen={closing(() => drafts.bringIn(words.drafts.solution, bareCode(code)))}
                >
                  {words.measures(Number(parts), Number(time))}
                </Thumbnail>
              ))}
            </ul>
          )
        }
      </Awaited>
    </Dialog>
  );
}
