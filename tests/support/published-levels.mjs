const rows = ["#########", "#  #    #", "# $  $  #", "#  ##.# #", "# @  .  #", "#########"];

/**
 * SQL for both databases that publishes the Sokoban levels own-crowd1 to own-crowdN, by 500 authors. Level 120 is called
 * "room w10x v23x n120x 箱子". So half have "room" and the rest "hall", one in 110 has each w, one in 97 each v, one has
 * each n, and a tenth have the Chinese. Most tie in their counts.
 */
export function publishedLevelsSql(count) {
  const about = {
    title: "1",
    position: 1,
    ground: rows.map((row) => row.replace(/[^#.]/g, " ")),
    collection: { rule: "classic" },
  };
  const setup = JSON.stringify({ rule: "classic", rows, about });
  const numbers = (last) => `WITH RECURSIVE numbers (i) AS
    (SELECT CAST(1 AS BIGINT) UNION ALL SELECT i + 1 FROM numbers WHERE i < ${last})`;
  const latin = [
    "CASE WHEN i % 2 = 0 THEN 'room' ELSE 'hall' END",
    "'w' || (i % 110) || 'x'",
    "'v' || (i % 97) || 'x'",
    "'n' || i || 'x'",
  ];
  const wordsFrom = (first, chinese = " 箱 子") =>
    [...latin.slice(first).map((word) => `' ' || ${word}`), `CASE WHEN i % 10 = 0 THEN '${chinese}' ELSE '' END`].join(
      " || ",
    );
  const starts = [
    ...latin.map((_, first) => `SELECT ${wordsFrom(first)} AS start, i FROM numbers`),
    ...[" 箱 子", " 子"].map((start) => `SELECT '${start}', i FROM numbers WHERE i % 10 = 0`),
  ];
  const counted = (step, most) => `CASE WHEN i % 5 = 0 THEN i * ${step} % ${most} ELSE 0 END`;
  return `BEGIN;
    INSERT INTO players (id, kind, name, created_at) ${numbers(500)}
    SELECT 'author' || i, 'account', 'Author ' || i, 0 FROM numbers;
    INSERT INTO levels (game, variant, title, records, added_at, setup) ${numbers(count)}
    SELECT 'sokoban', 'own-crowd' || i, '1', 'crowd' || i, ${Date.now()} - i, '${setup}' FROM numbers;
    INSERT INTO catalogue (id, game, variant, fingerprint, leaderboard, title, words, note, large, author_id, published_at,
                           state, tries, solvers, likes) ${numbers(count)}
    SELECT i, 'sokoban', 'own-crowd' || i, 'crowd' || i, 'sokoban/crowd' || i || '/moves',
           substr(${wordsFrom(0, " 箱子")}, 2), ${wordsFrom(0)}, 'Two boxes, and only one way round the wall.', 0,
           'author' || (i % 500 + 1), 0, 'published', 1 + ${counted(7919, 41)} + ${counted(104729, 53)},
           1 + ${counted(7919, 41)}, ${counted(31, 7)} FROM numbers;
    INSERT INTO catalogue_words (game, start, level_id) ${numbers(count)}
    SELECT 'sokoban', start, i FROM (${starts.join(" UNION ALL ")}) AS starts ORDER BY start;
    COMMIT`;
}
