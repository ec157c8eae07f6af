import { whenPlayerLeaves } from "../../../net/current-player";
import type { Cell, Letter, Part, Setup } from "../../../protocol/games/manufactoria";
import { Store } from "../../../state/store";
import * as cells from "../machine/cells";
import { describeArea, describeChange, describePart } from "../machine/describe";
import { laidOn, withBelt } from "../machine/laying";
import { type Machine, partAt, without, withParts, writeCode } from "../machine/machine";
import { fitsLevel, type Pose, posed, poseOf } from "../machine/parts";
import { lift, mirroredRegion, movedTo, type Region, settle, turnedRegion } from "../machine/region";
import { words } from "../text";

type Tool = Letter | "select" | "erase";
export const isPart = (tool: Tool): tool is Letter => tool !== "select" && tool !== "erase";

const mostUndos = 500;

const turnedPose = (pose: Pose): Pose => ({ ...pose, heading: cells.turned(pose.heading, 1) });

/** It outlives an editor, so that a piece of one level's machine can be pasted into another's. */
export const clipboard = new Store<Region | undefined>(undefined);
whenPlayerLeaves(() => clipboard.set(undefined));

interface EditorState {
  /** With the stroke in progress. */
  machine: Machine;
  tool: Tool;
  pose: Pose;
  cursor: Cell;
  region?: Region;
  past: Machine[];
  future: Machine[];
  /** The last thing that happened, for a screen reader. */
  said: string;
}

/** A press and the drag after it, by pointer or by keys. It is drawn afresh from `before`, and is one step to undo. */
interface Stroke {
  tool: Tool;
  before: Machine;
  start: Cell;
  path: Cell[];
  across: boolean;
  /** The selection that it drags. */
  held?: Region;
  /** The one cell that was selected before. A press with no drag selects from there. */
  corner?: Cell;
}

export class Editor {
  readonly state: Store<EditorState>;
  readonly floor: cells.Floor;
  private stroke?: Stroke;
  /** The stroke that has just laid one part. While the cursor is on that part, turning and mirroring act on it. */
  private laid?: Stroke;

  constructor(
    readonly setup: Setup,
    machine: Machine,
    private readonly onChange: (code: string) => void,
  ) {
    this.floor = cells.floorOf(setup.size);
    const cursor = cells.neighbour(this.floor.entry, cells.south);
    const pose: Pose = { heading: cells.south, mirrored: false };
    this.state = new Store<EditorState>({ machine, tool: "c", pose, cursor, past: [], future: [], said: "" });
  }

  get stroking(): boolean {
    return this.stroke !== undefined;
  }

  /** What a press on the cursor's cell would leave there. */
  get ghost(): Part | undefined {
    const { machine, tool, cursor, pose } = this.state.value;
    if (this.stroke || !isPart(tool) || !cells.canBuildOn(this.floor, cursor)) return undefined;
    return laidOn(machine, posed(tool, cursor, pose), false);
  }

  /** Shows another draft, which has no history here. */
  open(machine: Machine): void {
    if (writeCode(machine) === writeCode(this.stroke?.before ?? this.state.value.machine)) return;
    this.stroke = this.laid = undefined;
    this.update({ machine, region: undefined, past: [], future: [] });
  }

  pick(tool: Tool, pose = this.state.value.pose): void {
    this.finish();
    this.laid = undefined;
    const said = isPart(tool) ? describePart(posed(tool, this.floor, pose)) : words.tools[tool];
    this.update({ tool, pose, said, region: undefined });
  }

  pickAtCursor(): void {
    const part = partAt(this.state.value.machine, this.state.value.cursor);
    if (part) this.pick(part.letter, poseOf(part));
  }

  /** Points the picked part. With none picked, it moves the selection or else the cursor. */
  point(heading: cells.Heading): void {
    const { tool, pose, region, cursor } = this.state.value;
    if (region) this.place(movedTo(region, cells.neighbour(region.area, heading), this.floor));
    else if (isPart(tool)) this.pick(tool, { ...pose, heading });
    else this.moveTo(cells.neighbour(cursor, heading));
  }

  turn(): void {
    const { pose, region } = this.state.value;
    if (region) this.place(turnedRegion(region, this.floor));
    else this.changePose(turnedPose(pose));
  }

  /** Turns the picked part for the next press, and leaves the board alone. */
  turnPicked(): void {
    const { tool, pose } = this.state.value;
    this.pick(tool, turnedPose(pose));
  }

  mirror(): void {
    const { pose, region } = this.state.value;
    if (region) this.place(mirroredRegion(region));
    else this.changePose({ ...pose, mirrored: !pose.mirrored });
  }

  begin({ tool = this.state.value.tool, across = false } = {}): void {
    this.finish();
    const { machine, cursor, region } = this.state.value;
    const held = tool === "select" && region && cells.contains(region.area, cursor) ? region : undefined;
    const single = tool === "select" && !held && region?.area.width === 1 && region.area.height === 1;
    const corner = single ? region.area : undefined;
    this.stroke = { tool, before: machine, start: cursor, path: [cursor], across, held, corner };
    this.update({ region: undefined, ...this.draw(this.stroke, cursor) });
  }

  moveTo(target: Cell): void {
    const cursor = cells.keptInside(this.floor, target);
    const { stroke } = this;
    if (cells.sameCell(cursor, this.state.value.cursor)) return;
    for (const cell of stroke ? cells.cellsBetween(this.state.value.cursor, cursor) : []) {
      const backwards = stroke?.tool === "c" && cells.sameCell(cell, stroke.path.at(-2));
      if (backwards) stroke.path.pop();
      else stroke?.path.push(cell);
    }
    this.update({ cursor, ...(stroke && this.draw(stroke, cursor)) });
  }

  /** For a mouse that leaves the board, so that the cells on its way to Turn do not count. */
  returnToLaid(): void {
    if (this.laid && !this.stroke) this.moveTo(this.laid.start);
  }

  /** Ends the stroke, and says whether it changed the machine. */
  finish(): boolean {
    const { stroke } = this;
    if (!stroke) return false;
    this.stroke = undefined;
    const { machine, region } = this.state.value;
    const changed = this.commit(stroke.before, machine, region);
    const barred = !changed && isPart(stroke.tool) && !cells.canBuildOn(this.floor, stroke.start);
    if (barred) this.update({ said: words.said.cannotBuild });
    const isBelt = stroke.tool === "c" && stroke.path.length > 1;
    if (isPart(stroke.tool) && !barred && !isBelt) this.laid = stroke;
    return changed;
  }

  cancel(): void {
    const machine = this.stroke?.before ?? this.state.value.machine;
    this.stroke = undefined;
    this.update({ machine, region: undefined });
  }

  /** The selection, or else the part at the cursor. */
  erase(): void {
    this.finish();
    const { machine, region, cursor } = this.state.value;
    this.commit(machine, region?.beneath ?? without(machine, (part) => cells.sameCell(part, cursor)));
  }

  selectAll(): void {
    this.pick("select");
    this.place(lift(this.state.value.machine, this.floor));
  }

  copy(): void {
    const { region } = this.state.value;
    if (!region) return;
    clipboard.set(region);
    this.update({ said: words.said.copied(region.parts.length) });
  }

  cut(): void {
    this.copy();
    if (this.state.value.region) this.erase();
  }

  /** At the cursor, without the parts that this level does not allow. */
  paste(): void {
    if (!clipboard.value) return;
    this.pick("select");
    const { machine, cursor } = this.state.value;
    const parts = clipboard.value.parts.filter((part) => fitsLevel(part, this.setup.parts));
    this.place(movedTo({ area: clipboard.value.area, parts, beneath: machine }, cursor, this.floor));
  }

  undo(): void {
    this.finish();
    const { machine, past, future } = this.state.value;
    this.travel(past.at(-1), { past: past.slice(0, -1), future: [machine, ...future] }, words.said.undone);
  }

  redo(): void {
    this.finish();
    const { machine, past, future } = this.state.value;
    this.travel(future[0], { past: [...past, machine], future: future.slice(1) }, words.said.redone);
  }

  private update(change: Partial<EditorState>): void {
    this.state.set({ ...this.state.value, ...change });
  }

  private draw({ tool, before, start, path, across, held, corner }: Stroke, end: Cell): Partial<EditorState> {
    const { floor } = this;
    if (held) {
      const region = movedTo(held, cells.shifted(held.area, cells.offset(start, end)), floor);
      return { region, machine: settle(region, floor) };
    }
    if (tool === "select")
      return { region: lift(before, cells.areaBetween((path.length === 1 && corner) || start, end)) };
    if (tool === "erase") return { machine: without(before, (part) => path.some((at) => cells.sameCell(at, part))) };
    if (tool === "c" && path.length > 1) return { machine: withBelt(before, floor, path) };
    if (!cells.canBuildOn(floor, start)) return { machine: before };
    const pose = {
      ...this.state.value.pose,
      ...(!cells.sameCell(start, end) && { heading: cells.headingTo(start, end) }),
    };
    return { pose, machine: withParts(before, [laidOn(before, posed(tool, start, pose), across)]) };
  }

  private changePose(pose: Pose): void {
    this.finish();
    const { laid } = this;
    const { tool, machine, cursor } = this.state.value;
    this.pick(tool, pose);
    if (!laid || !cells.sameCell(cursor, laid.start)) return;
    this.commit(machine, this.draw(laid, laid.start).machine ?? machine);
    this.laid = laid;
  }

  private place(region: Region): void {
    this.finish();
    this.commit(this.state.value.machine, settle(region, this.floor), region);
  }

  private commit(before: Machine, machine: Machine, region?: Region): boolean {
    this.laid = undefined;
    const code = writeCode(machine);
    const changed = code !== writeCode(before);
    const said = region ? describeArea(this.floor, region.area) : describeChange(before, machine, this.floor);
    const history = changed && { past: [...this.state.value.past, before].slice(-mostUndos), future: [] };
    this.update({ machine, region, said, ...history });
    if (changed) this.onChange(code);
    return changed;
  }

  private travel(machine: Machine | undefined, history: Partial<EditorState>, verb: string): void {
    if (!machine) return;
    this.laid = undefined;
    const said = `${verb} ${describeChange(this.state.value.machine, machine, this.floor)}`;
    this.update({ machine, region: undefined, said, ...history });
    this.onChange(writeCode(machine));
  }
}
