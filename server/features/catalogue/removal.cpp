#include "features/catalogue/removal.hpp"

#include "features/catalogue/search.hpp"
#include "protocol/messages/catalogue.hpp"
#include "protocol/refusal.hpp"

namespace tickhall::catalogue {

void withdraw(storage::Connection& sql, const Entry& entry, const PlayerId& player) {
  if (entry.author != player) throw Refusal(errors::forbidden, messages::withdraw_not_author());
  if (entry.state != "published") return;
  sql.send("UPDATE catalogue SET state = 'withdrawn' WHERE id = $1", {entry.id});
  unindex_title(sql, entry.id);
}

/// An author cannot escape it by withdrawing the level, nor by then publishing it in another form.
void take_down(storage::Connection& sql, const Entry& entry, const admin::Actor& actor) {
  if (entry.state == "taken_down") return;
  for (const storage::Row& level : sql.run(R"(UPDATE catalogue SET state = 'taken_down', state_before = state
                 WHERE fingerprint = (SELECT fingerprint FROM catalogue WHERE id = $1) RETURNING id)",
                                           {entry.id})) {
    unindex_title(sql, level.integer());
  }
  admin::log_act(sql, actor, "take_down_level", entry.author, entry.title);
}

void restore(storage::Connection& sql, const Entry& entry, const admin::Actor& actor) {
  if (entry.state != "taken_down") return;
  for (const storage::Row& level : sql.run(R"(UPDATE catalogue SET state = state_before
                  WHERE fingerprint = (SELECT fingerprint FROM catalogue WHERE id = $1) RETURNING id, state)",
                                           {entry.id})) {
    if (level.text("state") == "published") index_title(sql, level.integer("id"));
  }
  admin::log_act(sql, actor, "restore_level", entry.author, entry.title);
}

}  // namespace tickhall::catalogue
