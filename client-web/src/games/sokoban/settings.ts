import { StoredValue } from "../../state/stored-value";

/** Whether dead squares and stuck boxes are flagged. */
export const warningsOn = new StoredValue("sokoban.warnings", true);
