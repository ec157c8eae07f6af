#include "features/webhooks/announce.hpp"

#include "protocol/json.hpp"

namespace tickhall::webhooks {

void announce(storage::Connection& sql, const std::vector<Piece>& pieces, std::string_view path) {
  Json stored = Json::array();
  for (const Piece& piece : pieces) stored.push_back(Json::array({piece.kind, piece.text}));
  sql.send("INSERT INTO announcements (pieces, path, created_at) SELECT $1, $2, $3 FROM webhook",
           {dump(stored), path, current_moment()});
}

}  // namespace tickhall::webhooks
