// Fills a server as its players and its operator would, by choices drawn from a seed.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { publishedLevelsSql } from "../../support/published-levels.mjs";
import { untilSettled } from "../crowd.mjs";
import { distinctLevels } from "../levels.mjs";
import { addTournament } from "./cases/tournaments.mjs";
import {
  anyPlay,
  dailyPlay,
  inParallel,
  machineLevels,
  numbersFrom,
  pick,
  playLong,
  playRace,
  playSolo,
  repeat,
  resign,
  sokobanPlay,
} from "./play.mjs";

const resultsOfAPlayer = 8;
const levelsInUpload = 50;

/** Hashing a password for each would take minutes, so they are guests who are given the model's in the database. */
async function addAccounts(server, count, model) {
  const players = await inParallel(repeat(count, String), 20, () => server.guest());
  server.sql(`UPDATE players SET kind = 'account',
    password_hash = (SELECT password_hash FROM players WHERE id = '${model.player.id}') WHERE kind = 'guest'`);
  return inParallel(players, 20, async (client, index) =>
    Object.assign(client, await client.request("PUT", "/me/name", { name: `Player ${index}` })),
  );
}

/** Returns the ids of the collections. */
function install(server, files) {
  return files.map((text, index) => {
    const path = join(server.folder, `pack${index}.sok`);
    writeFileSync(path, text);
    return JSON.parse(server.command("sokoban", "import", path, "--json")).collection;
  });
}

/** Plays them a few to a socket, to stay within its burst. Returns the ids of the matches. */
async function playAll(player, plays) {
  const turns = repeat(Math.ceil(plays.length / 10), (turn) => plays.slice(10 * turn, 10 * turn + 10));
  const matches = await inParallel(turns, 50, async (turn) => {
    const socket = await player.connect();
    const played = await inParallel(turn, 1, (play) => playSolo(socket, play));
    socket.ws.close();
    return played;
  });
  return matches.flat();
}

function addDrafts(player, variants) {
  const draft = { name: "An idea", code: "c12:6f3;".repeat(40), revision: 0 };
  return inParallel(variants, 4, (variant, index) =>
    player.request("PUT", `/me/drafts/${variant}/draft-${index}`, draft),
  );
}

const upload = (player, text) => player.post("/levels?game=sokoban&name=mine.sok", text);

/** Most of the results are each on another level, and a tenth on the most popular. */
async function makeHeavy(player, size, { below, levels, newLevels }) {
  const files = repeat(size.uploads, () => newLevels(levelsInUpload));
  const uploads = await inParallel(files, 1, (text) => upload(player, text));
  const own = uploads.flatMap(({ variants }) => variants.map(({ id }) => id));
  const plays = repeat(size.results, (index) => {
    if (index % 10 === 0) return sokobanPlay(below, levels[0]);
    if (index % 10 < 3) return anyPlay(below, levels);
    return sokobanPlay(below, pick(below, index % 10 === 3 ? own : levels));
  });
  const results = await playAll(player, plays);
  const drafts = repeat(size.drafts, (index) =>
    index % 20 === 0 ? `manufactoria/${machineLevels[0]}` : `sokoban/${pick(below, levels)}`,
  );
  await addDrafts(player, drafts);
  await inParallel(repeat(size.unfinished, String), 10, async () => {
    const seat = await player.start("sokoban", pick(below, levels), { replaces: "" });
    await seat.act({ kind: "move", to: "up" });
    seat.socket.ws.close();
  });
  return { uploads, results };
}

async function playUsually(player, index, { levels, newLevels }) {
  const below = numbersFrom(1000 + index);
  const plays = repeat(resultsOfAPlayer, () => anyPlay(below, levels));
  if (index % 3 === 2) plays.push(dailyPlay(below));
  if (index % 20 === 0)
    plays.push(sokobanPlay(below, (await upload(player, newLevels(levelsInUpload))).variants[0].id));
  if (index % 4 === 0) await addDrafts(player, [`manufactoria/${pick(below, machineLevels)}`]);
  await playAll(player, plays);
}

function raceAll(size, heavy, players) {
  const below = numbersFrom(3);
  const someOf = (count) => {
    const first = below(players.length - count);
    return players.slice(first, first + count);
  };
  const fields = [
    ...repeat(size.heavy.races, () => [heavy, ...someOf(1 + below(3))]),
    ...repeat(size.races, () => someOf(2 + below(3))),
  ];
  return inParallel(fields, 400, (field, index) => playRace(numbersFrom(index), field));
}

async function makeGroup(owner, members) {
  const { group } = await owner.post("/groups", { name: "A school" });
  await inParallel(members, 20, (member) => member.post(`/groups/${group.id}/members`, { code: group.code }));
  return group;
}

/** Returns what the cases need to know of the data. */
export async function fill(server, size) {
  let levelsMade = 0;
  const newLevels = (count) => {
    levelsMade += count;
    return distinctLevels(count, levelsMade - count);
  };
  const levelsInCollection = Math.min(500, size.levelsInFile);
  const collections = install(
    server,
    repeat(size.collections, () => newLevels(levelsInCollection)),
  );
  const levels = collections.flatMap((id) => repeat(levelsInCollection, (index) => `${id}.${index + 1}`));
  const heavy = await server.account("Heavy");
  const players = await addAccounts(server, size.players, heavy);
  server.sql(publishedLevelsSql(size.published));
  const heavyGuest = await server.guest();
  const tournament = await addTournament(heavy, players);

  const [{ uploads, results }, , races, longSeats] = await Promise.all([
    makeHeavy(heavy, size.heavy, { below: numbersFrom(1), levels, newLevels }),
    makeHeavy(heavyGuest, size.heavy, { below: numbersFrom(2), levels, newLevels }),
    raceAll(size, heavy, players),
    Promise.all(repeat(2, () => playLong(heavy, size.longMoves))),
    inParallel(players, 250, (player, index) => playUsually(player, index, { levels, newLevels })),
  ]);
  await resign(longSeats[0]);
  await untilSettled(server);
  return {
    filledFolder: server.folder,
    heavy,
    heavyGuest,
    players,
    group: await makeGroup(heavy, players.slice(0, 499)),
    collections,
    levels,
    levelsMade,
    tournament,
    uploads,
    results,
    races: races.slice(0, size.heavy.races),
    longReplay: longSeats[0].match,
    longMatch: longSeats[1].match,
  };
}
