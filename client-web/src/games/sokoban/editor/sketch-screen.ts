import type { Point } from "../../geometry";
import type { Placing } from "../board/camera";
import { Painter, type Pieces } from "../board/painter";
import { Viewport } from "../board/viewport";
import type { Survey } from "./survey";

/** A half-made board on a canvas, with what is wrong marked on it. Its size stays the same. */
export class SketchScreen extends Viewport {
  protected focus: Point = { x: 0, y: 0 };
  private painter?: Painter;
  private pieces?: Pieces;

  show(survey: Survey, cursor: Point | undefined): void {
    const { ground, player, boxes, wayOut } = survey;
    if (ground !== this.ground || !this.painter) this.painter = new Painter(this.context, ground);
    this.ground = ground;
    this.pieces = {
      player: player === undefined ? undefined : ground.pointOf(player),
      facing: "down",
      boxes,
      stuck: new Set([...survey.deadBoxes, ...survey.unreachableBoxes]),
      flagged: [...survey.unreachableGoals, ...wayOut.slice(-1)],
      hint: { path: wayOut },
      picked: cursor && { box: ground.squareAt(cursor), reach: [] },
    };
    this.followsFocus = cursor !== undefined;
    this.focus = cursor ?? this.pieces.player ?? this.focus;
    this.refresh();
  }

  protected draw(placing: Placing): void {
    if (this.pieces) this.painter?.paint({ ...this.pieces, pointed: this.pointed }, placing);
  }
}
