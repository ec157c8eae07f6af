/**
 * SQL for both databases that gives the accounts crowd1 to crowdN one ranked result each, of all time. `first` and
 * `second` are expressions of their number `i`, for the moves and the time of a Hanoi variant.
 */
export function crowdSql({ players, variant, first, second, onPostgres = false }) {
  const board = `'hanoi/${variant}/moves', 'all'`;
  // In one transaction, PostgreSQL takes longer for each update of the row that counts them.
  const [before, after] = onPostgres
    ? [
        "SET LOCAL session_replication_role = replica;",
        `INSERT INTO rank_spans VALUES (${board}, 'account', -9223372036854775807, 0, 0, ${players});`,
      ]
    : ["", ""];
  const numbers = `WITH RECURSIVE numbers (i) AS
    (SELECT CAST(1 AS BIGINT) UNION ALL SELECT i + 1 FROM numbers WHERE i < ${players})`;
  const match = `'${variant}-' || i`;
  const results = `FROM numbers JOIN results ON match_id = ${match}`;
  return `BEGIN; ${before}
    INSERT INTO players (id, kind, name, created_at) ${numbers}
    SELECT 'crowd' || i, 'account', 'Player ' || i, 0 FROM numbers WHERE TRUE ON CONFLICT DO NOTHING;
    INSERT INTO matches (id, game, variant, records, rules, setup, seed, seats, waiting, quick, started_at, tick, saved_at)
    ${numbers} SELECT ${match}, 'hanoi', '${variant}', '${variant}', 2, '{}', '${"0".repeat(64)}', 1, 0, 0, 0, 0,
      ${Date.now()} FROM numbers;
    INSERT INTO results (match_id, seat, player_id, measures, rank, finished_at) ${numbers}
    SELECT ${match}, 0, 'crowd' || i, '{"moves":' || (${first}) || ',"ticks":' || (${second}) || '}', 1, 0
    FROM numbers;
    INSERT INTO bests (leaderboard, period, player_id, standing, first_key, second_key, result_id) ${numbers}
    SELECT ${board}, player_id, 'account', ${first}, ${second}, id ${results};
    ${after} COMMIT`;
}

/** SQL that has the standings count the crowd's results. */
export const crowdSolvesSql = `INSERT INTO solves (player_id, game, records, result_id, stale)
  SELECT player_id, game, records, results.id, 1 FROM results JOIN matches ON matches.id = match_id
  WHERE player_id LIKE 'crowd%' ON CONFLICT DO NOTHING`;

/** SQL that prints 0 once the server has cut its spans and worked out its standings. */
export const backlogSql = `SELECT (SELECT count(*) FROM rank_spans WHERE uneven = 1)
  + (SELECT count(*) FROM solves WHERE stale > 0)
  + (SELECT count(*) FROM scored_levels WHERE stale = 1 OR resume_after IS NOT NULL)`;
