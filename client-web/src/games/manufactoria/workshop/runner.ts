import { useEffect, useRef } from "preact/hooks";
import type { Match, MatchStatus } from "../../../net/match";
import { type MatchLink, statusWhere } from "../../../net/match-link";
import type { Action, Run, Setup, Speed, State } from "../../../protocol/games/manufactoria";
import { recall, remember } from "../../../state/browser-storage";
import { useTimeout } from "../../../ui/hooks/timeout";
import { machineOf, writeCode } from "../machine/machine";
import type { Editor } from "./editor";

const speedKey = "manufactoria.speed";

export type MachineMatch = Match<Setup, State, Action>;
type RunAction = Extract<Action, { kind: "run" }>;

/** Spectators see a machine grow, but a burst of edits is one input. */
const loadDelayMs = 250;

export interface Runner {
  /** Whether the server takes actions just now. */
  ready: boolean;
  /** The server's state, if it is about the machine that is on the board. */
  state?: State;
  run?: Run;
  speed: Speed;
  /** From the press of Submit until its verdict. */
  submitting: boolean;
  start(what: Omit<RunAction, "kind">): void;
  toggle(): void;
  step(): void;
  stop(): void;
  setSpeed(speed: Speed): void;
  submit(): void;
  /** Has the server read pasted text. Resolves with the status that answers it. */
  load(text: string): Promise<MatchStatus>;
}

/** Keeps the match's machine the same as the editor's, and works the run controls. */
export function useRunner(editor: Editor, match: MachineMatch, status: MatchStatus, link: MatchLink): Runner {
  const ready = status.connection === "live" && match.seat !== null && !match.state.over && !status.result;
  const code = writeCode(editor.state.value.machine);
  const state = writeCode(machineOf(match.state.machine.parts)) === code ? match.state : undefined;
  const run = state?.run;
  const underWay = run !== undefined && run.phase !== "done";
  const loaded = useRef<string>();
  const send = (action: Action) => link.send(action);

  function loadBoard(): void {
    const code = writeCode(editor.state.value.machine);
    if (!ready || loaded.current === code) return;
    loaded.current = code;
    send({ kind: "load", code });
  }

  function act(action: Action): void {
    editor.finish();
    loadBoard();
    send(action);
  }

  useEffect(() => {
    const speed = recall<Speed>(speedKey);
    if (ready && speed && speed !== match.state.speed) send({ kind: "speed", speed });
    return () => {
      loaded.current = undefined;
    };
  }, [ready, match.id]);

  useTimeout(loadBoard, loadDelayMs, [ready, match.id, code]);

  const start: Runner["start"] = (what) => act({ kind: "run", ...what });
  return {
    ready,
    state,
    run,
    speed:
      match.pending.flatMap(({ action }) => (action.kind === "speed" ? action.speed : [])).at(-1) ?? match.state.speed,
    submitting: state?.judging === true || match.pending.some(({ action }) => action.kind === "submit"),
    start,
    toggle: () => (underWay ? act({ kind: "pause", on: run.phase !== "paused" }) : start({ source: "examples" })),
    step: () => (underWay ? act({ kind: "step" }) : start({ source: "examples", paused: true })),
    stop: () => run && send({ kind: "stop" }),
    submit: () => act({ kind: "submit" }),
    setSpeed(speed) {
      remember(speedKey, speed);
      send({ kind: "speed", speed });
    },
    load(text) {
      loadBoard();
      send({ kind: "load", code: text });
      return statusWhere(link, ({ match }) => !match?.pending.length);
    },
  };
}
