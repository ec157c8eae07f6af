export const gameId = "manufactoria";
