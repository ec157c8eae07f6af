import { Kept } from "../../net/kept";

/** Whether dead squares and stuck boxes are flagged. */
export const warningsOn = new Kept("sokoban.warnings", true);
