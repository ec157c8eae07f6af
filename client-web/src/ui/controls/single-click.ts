/** Ignores the second click of a double one, which would undo the first or land on the row that has moved up. */
export const singleClick = (act: () => void) => (event: MouseEvent) => event.detail < 2 && act();
