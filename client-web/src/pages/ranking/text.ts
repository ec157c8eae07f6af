import { translated } from "../../text/language";

/** A section for each of docs/ranking.md, under the same heading. */
const en = {
  reasons: {
    heading: "Why a result can be unranked",
    paragraphs: [
      "An unranked result goes on no leaderboard. It still says why, keeps its replay, and counts as solved.",
      "People and bots are ranked apart. A guest's results are listed once they make an account.",
    ],
  },
  pace: {
    heading: "Pace",
    paragraphs: [
      "A person's result is unranked if no person could have played it so fast: more than 12 moves a second in Hanoi, 25 in 2048 or 30 in Sokoban, over the whole match. A held key may repeat 60 times a second, and a click that walks or pushes is one move.",
      "Moves that a poor connection delivers in clumps do no harm. If a small tower arrives in one clump, up to 2 seconds of the wait before it are added to its time. In 2048 and Sokoban a rest counts as 2 seconds at most, so waiting does not make up for a burst.",
      "In a race, a player who is too fast comes last. Bot accounts may go as fast as they like.",
    ],
  },
  help: {
    heading: "Help and other players' solutions",
    paragraphs: [
      "A hint or autoplay makes that match unranked, and so does an undo in 2048 or a pasted line in Sokoban. The page asks first.",
      "Once you have been shown a whole solution of a level, by autoplay, a run of hints, or somebody's replay or machine, only a result that beats it is ranked.",
    ],
  },
  judge: {
    heading: "Manufactoria's judge",
    paragraphs: [
      "A machine must be right on every tape. Where it can, the judge proves that. Otherwise it tries many tapes, some of them long and some drawn in secret for that match.",
    ],
  },
  ratings: {
    heading: "Ratings",
    paragraphs: [
      "Matches between accounts are rated, unless they are abandoned before they are really played. Leaving after that counts as last place.",
      "Only the first few matches a day between the same players count, and a rating is provisional until it rests on several opponents. A ban or a strike gives back what the others lost.",
    ],
  },
  daily: {
    heading: "The daily challenge",
    paragraphs: [
      "Everybody has the same setup and one try. Each try draws its own tiles, food or scramble, so watching another or using a second account teaches nothing about yours. Every scramble needs the same number of moves.",
    ],
  },
  standings: {
    heading: "Standings",
    paragraphs: [
      "Sokoban, Manufactoria and Hanoi have standings over all their levels. A ranked solution earns 50 points, and up to 25 more for each of the game's two measures: 25 times the record, divided by your own best. A new record therefore costs the others a little.",
      "An unranked solution earns no points. It counts as solved, and that decides between equal points. Uploaded levels and the daily challenge do not count.",
    ],
  },
  tournaments: {
    heading: "Tournaments",
    paragraphs: [
      "In the format Best result, each match that you start after entering is a try, and your best ranked one counts. A try is spent as soon as it starts. With several variants, each gives up to 100 points.",
      "In the format Rounds, a win gives 100 points, and any other place gives a share by the opponents that you beat. In Snake a match gives more if you live longer than 30 seconds. Whoever makes no move gets nothing.",
    ],
  },
  limits: {
    heading: "What cannot be detected",
    paragraphs: [
      "A program that plays at a person's pace cannot be told from a person. Nor can the server know of a solution that was found elsewhere, or seen under another account. You can report a result from its replay, and an admin can strike it or ban its player.",
    ],
  },
};

export const rankingText = translated("ranking", en);
