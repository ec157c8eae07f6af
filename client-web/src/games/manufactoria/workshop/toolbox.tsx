import { useStore } from "../../../state/store";
import { text } from "../../../text";
import { Button } from "../../../ui/controls/button";
import type { IconName } from "../../../ui/display/icon";
import { ArrowButtons } from "../../arrow-buttons";
import { PartIcon } from "../board/part-art";
import { headingOf } from "../machine/cells";
import { posed } from "../machine/parts";
import { words } from "../text";
import { clipboard, type Editor, isPart } from "./editor";
import { partOrder } from "./keyboard";

const { tools } = words;

interface ToolProps {
  icon: IconName;
  label: string;
  shortcut: string;
  pressed?: boolean;
  unusable?: boolean;
  onClick(): void;
}

/** It stays focusable when it has nothing to do, so that the keyboard's place is not lost. */
export function ToolButton({ icon, label, shortcut, pressed, unusable, onClick }: ToolProps) {
  return (
    <Button
      class="mf-tool"
      icon={icon}
      label={label}
      title={tools.withKey(label, shortcut)}
      aria-pressed={pressed}
      aria-disabled={unusable}
      onClick={onClick}
    />
  );
}

export function Toolbox({ editor, focusBoard }: { editor: Editor; focusBoard(): void }) {
  const { tool, pose, region, past, future } = editor.state.value;
  const copied = useStore(clipboard);
  const holdsNothing = !isPart(tool) && !region;
  return (
    // After a click the keys are for the board, or Space would press that button again.
    <div class="mf-toolbox" onPointerUp={focusBoard}>
      <fieldset class="mf-palette" aria-label={tools.parts}>
        {partOrder.map(
          (letter, index) =>
            editor.setup.parts.includes(letter) && (
              <button
                key={letter}
                type="button"
                title={tools.withKey(words.parts[letter], String(index + 1))}
                aria-label={words.parts[letter]}
                aria-pressed={tool === letter}
                onClick={() => (tool === letter ? editor.turnPicked() : editor.pick(letter))}
              >
                <PartIcon part={posed(letter, editor.floor, pose)} />
                <kbd>{index + 1}</kbd>
              </button>
            ),
        )}
      </fieldset>
      <p class="mf-picked">
        <strong>{isPart(tool) ? words.parts[tool] : tools[tool]}</strong>
        <span class="muted">{tools.help[isPart(tool) ? "part" : tool]}</span>
      </p>
      <fieldset class="mf-tools" aria-label={tools.label}>
        <ToolButton
          icon="eraser"
          label={tools.erase}
          shortcut="E"
          pressed={tool === "erase"}
          onClick={() => (region ? editor.erase() : editor.pick("erase"))}
        />
        <ToolButton
          icon="select"
          label={tools.select}
          shortcut="V"
          pressed={tool === "select"}
          onClick={() => editor.pick("select")}
        />
        <ToolButton icon="turn" label={tools.turn} shortcut="R" unusable={holdsNothing} onClick={() => editor.turn()} />
        <ToolButton
          icon="mirror"
          label={tools.mirror}
          shortcut={text.keys.space}
          unusable={holdsNothing}
          onClick={() => editor.mirror()}
        />
        <ToolButton icon="copy" label={tools.copy} shortcut="Ctrl+C" unusable={!region} onClick={() => editor.copy()} />
        <ToolButton
          icon="paste"
          label={tools.paste}
          shortcut="Ctrl+V"
          unusable={!copied}
          onClick={() => editor.paste()}
        />
        <ToolButton
          icon="undo"
          label={tools.undo}
          shortcut="Ctrl+Z"
          unusable={past.length === 0}
          onClick={() => editor.undo()}
        />
        <ToolButton
          icon="redo"
          label={tools.redo}
          shortcut="Ctrl+Y"
          unusable={future.length === 0}
          onClick={() => editor.redo()}
        />
      </fieldset>
      <ArrowButtons onPress={(to) => editor.point(headingOf[to])} />
    </div>
  );
}
