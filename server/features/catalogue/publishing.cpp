#include "features/catalogue/publishing.hpp"

#include <algorithm>
#include <set>

#include "features/accounts/names.hpp"
#include "features/accounts/rude_words.hpp"
#include "features/catalogue/search.hpp"
#include "features/catalogue/tries.hpp"
#include "features/catalogue/words.hpp"
#include "features/leaderboards/ranking.hpp"
#include "features/library/solutions.hpp"
#include "features/library/uploads.hpp"
#include "games/registry.hpp"
#include "http/request.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/catalogue.hpp"
#include "support/text.hpp"

namespace tickhall::catalogue {
namespace {

constexpr int longest_title = 60;
constexpr int longest_note = 300;
constexpr std::int64_t most_published = 200;
constexpr std::int64_t most_a_day = 20;
/// A page of larger setups would be slow.
constexpr std::size_t most_bytes_in_a_list = 2048;

Refusal cannot_publish(const Message& why) {
  return {errors::cannot_publish, why};
}

games::Variant added_level(storage::Connection& sql, const games::Game& game, std::string_view variant) {
  const storage::Rows rows =
      sql.run("SELECT setup, title, records FROM levels WHERE game = $1 AND variant = $2", {game.id, variant});
  const bool exists = !rows.empty() || games::find_variant(game, variant) != nullptr;
  if (!exists) throw cannot_publish(messages::publish_invalid({.id = variant}));
  if (!games::is_own_variant_id(variant)) throw cannot_publish(messages::publish_built_in());
  return {std::string(variant), rows.at(0).text("setup"), rows[0].text("title"), rows[0].text("records")};
}

const std::set<std::string>& built_in_fingerprints() {
  static const std::set<std::string> fingerprints = [] {
    std::set<std::string> all;
    for (const games::Game& game : games::all_games()) {
      if (!has_levels(game)) continue;
      for (const games::Variant& variant : game.variants) all.insert(game.public_level(variant.setup).fingerprint);
    }
    return all;
  }();
  return fingerprints;
}

void check_is_no_copy(storage::Connection& sql, const Submission& submission) {
  if (built_in_fingerprints().contains(submission.fingerprint) ||
      sql.any("SELECT 1 FROM levels WHERE game = $1 AND records = $2 AND collection_id IS NOT NULL LIMIT 1",
              {submission.game->id, games::records_of(submission.level)})) {
    throw cannot_publish(messages::publish_built_in());
  }
}

/// Whoever is given a level's link can add it too, so it belongs to the first who did.
PlayerId first_to_add(storage::Connection& sql, const Submission& submission) {
  return sql
      .row(R"(SELECT player_id FROM upload_levels AS held WHERE game = $1 AND variant = $2
                 ORDER BY (SELECT added_at FROM uploads
                           WHERE player_id = held.player_id AND game = $1 AND id = held.upload_id) LIMIT 1)",
           {submission.game->id, submission.source})
      .text();
}

void check_is_unlisted(const storage::Row& entry) {
  if (entry.text("state") == "taken_down") throw cannot_publish(messages::publish_taken_down());
  if (entry.text("state") != "published") return;
  if (entry.integer("listed") == 0) throw Refusal(errors::already_published, messages::publish_twice());
  throw Refusal(errors::already_published, messages::publish_twice(), dump({{"variant", entry.text("variant")}}));
}

void check_may_publish(storage::Connection& sql, const Submission& submission) {
  const std::string_view game = submission.game->id;
  const storage::Rows entries =
      sql.run("SELECT variant, state, listed, coalesce(author_id, '') AS author FROM catalogue WHERE fingerprint = $1",
              {submission.fingerprint});
  // All the forms of one puzzle have the same author.
  const bool published_it = !entries.empty() && entries[0].text("author") == submission.author;
  if (!published_it && !library::upload_with(sql, submission.author, game, submission.source)) {
    throw cannot_publish(messages::publish_not_own());
  }
  for (const storage::Row& entry : entries) check_is_unlisted(entry);
  if (!published_it && (!entries.empty() || first_to_add(sql, submission) != submission.author)) {
    throw cannot_publish(messages::publish_not_own());
  }
  if (!library::has_solved(sql, {submission.author, game, games::records_of(submission.level)})) {
    throw cannot_publish(messages::publish_unsolved());
  }
}

/// Withdrawing a level makes room for another, but not on the same day.
void check_limits(storage::Connection& sql, const PlayerId& author, Moment now) {
  using std::chrono::ceil;
  const Moment day_ago = now - std::chrono::days(1);
  const storage::Row row = sql.row(R"(SELECT count(*) FILTER (WHERE state <> 'withdrawn') AS kept,
                                             count(*) FILTER (WHERE published_at > $2) AS today,
                                             min(published_at) FILTER (WHERE published_at > $2) AS first_today
                                      FROM catalogue WHERE author_id = $1)",
                                   {author, day_ago});
  if (row.integer("kept") >= most_published) throw cannot_publish(messages::publish_too_many({.most = most_published}));
  if (row.integer("today") < most_a_day) return;
  const auto wait = row.moment("first_today") - day_ago;
  throw http::TryLater(
      messages::publish_too_fast({.most = most_a_day, .hours = ceil<std::chrono::hours>(wait).count()}),
      ceil<std::chrono::seconds>(wait));
}

/// Runs a check, and says in its refusal which text it was about.
template <typename Values, typename Check>
void check_text(Message (*about)(const Values&), const Check& check) {
  try {
    check();
  } catch (const Refusal& refusal) {
    throw Refusal(refusal.code(), about({.reason = refusal.message()}));
  }
}

std::string on_one_line(std::string_view text) {
  std::string line(text);
  std::ranges::replace_if(line, [](char symbol) { return is_one_of(symbol, "\t\r\n"); }, ' ');
  return line;
}

}  // namespace

Submission prepare(storage::Connection& sql, const games::Game& game, const PlayerId& author, std::string_view variant,
                   std::string_view title, std::string_view note) {
  games::Variant level = added_level(sql, game, variant);
  games::PublicLevel shown = game.public_level(level.setup);
  level.id = games::own_variant_id(shown.setup);
  level.setup = std::move(shown.setup);
  Submission submission{&game, author, std::string(variant), std::move(level), shown.fingerprint};
  check_is_no_copy(sql, submission);
  check_may_publish(sql, submission);

  check_text(messages::publish_bad_title, [&] {
    submission.title = accounts::tidy_title(title, longest_title);
    accounts::check_words(sql, submission.title);
  });
  check_text(messages::publish_bad_note, [&] {
    const std::string line = on_one_line(note);
    if (line.find_first_not_of(' ') == npos) return;
    submission.note = accounts::tidy_title(line, longest_note);
    accounts::check_words(sql, submission.note);
  });
  check_text(messages::publish_bad_text, [&] {
    for (const std::string& text : shown.texts) accounts::check_words(sql, text);
  });
  return submission;
}

std::int64_t publish(storage::Connection& sql, const Submission& submission, Moment now) {
  check_may_publish(sql, submission);
  check_limits(sql, submission.author, now);
  const games::Game& game = *submission.game;
  const games::Variant& level = submission.level;
  sql.send(R"(INSERT INTO levels (game, variant, setup, title, records, added_at) VALUES ($1, $2, $3, $4, $5, $6)
              ON CONFLICT DO NOTHING)",
           {game.id, level.id, level.setup, level.title, level.records, now});
  const std::int64_t id = sql.integer(
      R"(INSERT INTO catalogue (id, game, variant, fingerprint, leaderboard, title, words, note, large, author_id,
                                        published_at, state)
                 VALUES ((SELECT coalesce(max(id), 0) + 1 FROM catalogue), $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, 'published')
                 ON CONFLICT (game, variant) DO UPDATE
                 SET title = $5, words = $6, note = $7, published_at = $10, state = 'published' RETURNING id)",
      {game.id, level.id, submission.fingerprint,
       leaderboards::leaderboard_key(game.id, games::records_of(level), game.leaderboards.front()), submission.title,
       words_of(submission.title), submission.note, level.setup.size() > most_bytes_in_a_list, submission.author, now});
  index_title(sql, id);
  note_earlier_solvers(sql, id, games::records_of(level));
  return id;
}

}  // namespace tickhall::catalogue
