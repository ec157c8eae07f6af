#include "features/admin/log.hpp"

#include "support/time.hpp"

namespace tickhall::admin {

void log_act(storage::Connection& sql, const Actor& actor, std::string_view act, std::string_view subject,
             std::string_view detail) {
  sql.send("INSERT INTO admin_acts (done_at, actor_id, act, subject_id, detail) VALUES ($1, $2, $3, $4, $5)",
           {current_moment(), actor.value_or(""), act, subject, detail});
}

}  // namespace tickhall::admin
