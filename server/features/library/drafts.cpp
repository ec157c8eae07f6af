#include "features/library/drafts.hpp"

#include "protocol/messages/library.hpp"
#include "protocol/refusal.hpp"
#include "support/crypto.hpp"
#include "support/text.hpp"

namespace tickhall::library {
namespace {

constexpr std::int64_t most_a_variant = 50;
constexpr std::int64_t most_a_player = 1000;
constexpr std::size_t longest_name = 60;
constexpr std::size_t longest_id = 32;

void check_form(const DraftPlace& place, const Draft& draft) {
  const std::size_t most_code_kibibytes = place.variant == new_level_id ? 32 : 16;
  if (draft.id.size() > longest_id ||
      draft.id.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz-") != std::string::npos) {
    throw Refusal(errors::bad_request, messages::bad_draft_id({.most = longest_id}));
  }
  if (draft.name.empty() || count_characters(draft.name) > longest_name) {
    throw Refusal(errors::bad_request, messages::draft_name_length({.most = longest_name}));
  }
  if (draft.code.size() > most_code_kibibytes * 1024) {
    throw Refusal(errors::too_large, messages::draft_too_large({.kibibytes = most_code_kibibytes}));
  }
}

void check_revision(storage::Connection& sql, const DraftPlace& place, const std::string& id, std::int64_t revision) {
  const auto rows =
      sql.run("SELECT revision FROM drafts WHERE player_id = $1 AND game = $2 AND variant = $3 AND id = $4",
              {place.player, place.game, place.variant, id});
  const std::int64_t stored = rows.empty() ? 0 : rows[0].integer();
  if (stored == revision) return;
  throw Refusal(errors::stale_draft,
                rows.empty() ? messages::draft_deleted() : messages::draft_changed({.revision = stored}));
}

void check_room(storage::Connection& sql, const DraftPlace& place) {
  const storage::Row counts =
      sql.run(R"(SELECT count(*) AS in_all, count(*) FILTER (WHERE game = $2 AND variant = $3) AS of_level
                 FROM drafts WHERE player_id = $1)",
              {place.player, place.game, place.variant})
          .at(0);
  if (counts.integer("in_all") < most_a_player && counts.integer("of_level") < most_a_variant) return;
  throw Refusal(errors::too_many_drafts,
                messages::too_many_drafts({.per_level = most_a_variant, .in_all = most_a_player}));
}

}  // namespace

std::vector<Draft> drafts_on(storage::Connection& sql, const DraftPlace& place) {
  std::vector<Draft> drafts;
  for (const storage::Row& row : sql.run(R"(SELECT id, name, code, revision, saved_at FROM drafts
                                              WHERE player_id = $1 AND game = $2 AND variant = $3
                                              ORDER BY saved_at DESC, id)",
                                         {place.player, place.game, place.variant})) {
    drafts.push_back(
        {row.text("id"), row.text("name"), row.text("code"), row.integer("revision"), row.moment("saved_at")});
  }
  return drafts;
}

Draft save_draft(storage::Connection& sql, const DraftPlace& place, Draft draft) {
  check_form(place, draft);
  check_revision(sql, place, draft.id, draft.revision);
  if (draft.revision == 0) check_room(sql, place);
  ++draft.revision;
  draft.saved_at = current_moment();
  sql.run(R"(INSERT INTO drafts (player_id, game, variant, id, name, code, revision, saved_at)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
               ON CONFLICT (player_id, game, variant, id) DO UPDATE SET name = $5, code = $6, revision = $7, saved_at = $8)",
          {place.player, place.game, place.variant, draft.id, draft.name, draft.code, draft.revision, draft.saved_at});
  return draft;
}

bool pass_on_drafts(storage::Connection& sql, const std::string& from, const std::string& to) {
  for (const storage::Row& row : sql.run(R"(SELECT game, variant, id FROM drafts WHERE player_id = $1
           AND (game, variant, id) IN (SELECT game, variant, id FROM drafts WHERE player_id = $2))",
                                         {from, to})) {
    sql.send("UPDATE drafts SET id = $5 WHERE player_id = $1 AND game = $2 AND variant = $3 AND id = $4",
             {from, row.text("game"), row.text("variant"), row.text("id"), random_id()});
  }
  if (!sql.any("UPDATE drafts SET player_id = $2 WHERE player_id = $1 RETURNING 1", {from, to})) return true;
  return sql.integer("SELECT count(*) FROM drafts WHERE player_id = $1", {to}) <= 2 * most_a_player &&
         !sql.any("SELECT 1 FROM drafts WHERE player_id = $1 GROUP BY game, variant HAVING count(*) > $2",
                  {to, 2 * most_a_variant});
}

void delete_draft(storage::Connection& sql, const DraftPlace& place, const std::string& id, std::int64_t revision) {
  check_revision(sql, place, id, revision);
  sql.run("DELETE FROM drafts WHERE player_id = $1 AND game = $2 AND variant = $3 AND id = $4",
          {place.player, place.game, place.variant, id});
}

}  // namespace tickhall::library
