import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { chooseLook, currentPlayer } from "../../net/player";
import { text } from "../../text";
import { useAction } from "../../ui/controls/action";
import { SubmitButton } from "../../ui/controls/button";
import { Dialog } from "../../ui/controls/dialog";
import { submitted } from "../../ui/controls/submit";
import { SnakeShape } from "../../ui/display/avatar";
import { type Look, lookColours, lookOf } from "../../ui/display/looks";
import { Notice } from "../../ui/display/states";
import { lookText } from "./text";
import "./look.css";

interface ChoicesProps {
  legend: string;
  names: string[];
  chosen: number;
  onChoose(index: number): void;
  picture(index: number): ComponentChildren;
}

function Choices({ legend, names, chosen, onChoose, picture }: ChoicesProps) {
  const group = useId();
  return (
    <fieldset class="look-choices" style={{ "--columns": names.length / 2 }}>
      <legend>
        <strong>{legend}</strong> <span aria-hidden="true">{names[chosen]}</span>
      </legend>
      {names.map((name, index) => (
        <label key={name}>
          <input
            type="radio"
            name={group}
            aria-label={name}
            checked={index === chosen}
            onChange={() => onChoose(index)}
          />
          <svg viewBox="0 0 170 70" aria-hidden="true">
            {picture(index)}
          </svg>
        </label>
      ))}
    </fieldset>
  );
}

export function LookDialog({ onClose }: { onClose(): void }) {
  const [look, setLook] = useState<Look>(() => (currentPlayer.value ? lookOf(currentPlayer.value) : [0, 0]));
  const [colour, pattern] = look;
  const { busy, problem, run } = useAction();
  const { colours, patterns } = lookText;

  const save = submitted(() => run(() => chooseLook({ colour, pattern }).then(onClose)));

  return (
    <Dialog title={text.player.look} kind="look" onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <svg
          class="look-preview"
          viewBox="0 0 480 150"
          role="img"
          aria-label={lookText.preview(colours[colour] ?? "", patterns[pattern] ?? "")}
        >
          <SnakeShape look={look} x={420} y={75} path="H-90V35H-170V-35H-260V35H-375" />
        </svg>
        <p class="muted">{lookText.lead}</p>
        <Choices
          legend={lookText.colour}
          names={colours}
          chosen={colour}
          onChoose={(index) => setLook([index, pattern])}
          picture={(index) => <circle cx="85" cy="35" r="52" fill={lookColours[index]} />}
        />
        <Choices
          legend={lookText.pattern}
          names={patterns}
          chosen={pattern}
          onChoose={(index) => setLook([colour, index])}
          picture={(index) => <SnakeShape look={[colour, index]} x={140} y={35} path="H-114" />}
        />
        {problem && <Notice message={text.problems[problem]} />}
        <SubmitButton label={lookText.save} aria-busy={busy} />
      </form>
    </Dialog>
  );
}
