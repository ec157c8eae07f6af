import { machines } from "../play.mjs";

/** Times a command that reads a file, which `contentOf` gives. */
const onFile = (words, contentOf) => async (hall, time) => {
  const file = hall.file("input", await contentOf(hall));
  await time(() => hall.tickhall(...words, file));
};

const install = (hall, file) => hall.command("sokoban", "import", file);

export default {
  "tickhall verify, the long replay": onFile(["verify"], async ({ anybody, longReplay }) =>
    JSON.stringify(await anybody.get(`/matches/${longReplay}/replay`)),
  ),
  "tickhall verify, all the data": { once: true, run: (hall) => hall.command("verify") },
  "tickhall manufactoria check": onFile(["manufactoria", "check"], ({ size }) => machines(size.codesInFile)),
  "tickhall sokoban inspect": onFile(["sokoban", "inspect"], (hall) => hall.newLevels()),
  "tickhall sokoban solve": onFile(["sokoban", "solve"], (hall) => hall.newLevels(hall.size.levelsInFile / 10)),
  "tickhall sokoban import"(hall, time) {
    const file = hall.file("new.sok", hall.newLevels());
    return time(() => install(hall, file));
  },
  async "tickhall sokoban remove"(hall, time) {
    const { collection } = JSON.parse(await install(hall, hall.file("gone.sok", hall.newLevels())));
    await time(() => hall.command("sokoban", "remove", collection));
  },
  "tickhall backup": { only: "SQLite", once: true, run: (hall) => hall.command("backup", hall.file("backup.db")) },
  "tickhall restore": {
    only: "SQLite",
    once: true,
    run: (hall) => hall.tickhall("restore", hall.file("backup.db"), "--data", hall.file("restored")),
  },
  "tickhall player rename": (hall) => hall.command("player", "rename", hall.usual.player.id, hall.newName()),
  "tickhall player reset-password": (hall) => hall.command("player", "reset-password", hall.players[2].player.id),
  "tickhall result strike": { once: true, run: (hall) => hall.command("result", "strike", hall.results[0]) },
  "tickhall result strike, a race": { once: true, run: (hall) => hall.command("result", "strike", hall.races[0]) },
  "tickhall player ban": { once: true, run: (hall) => hall.command("player", "ban", hall.heavy.player.id) },
  "tickhall player unban": { once: true, run: (hall) => hall.command("player", "unban", hall.heavy.player.id) },
};
