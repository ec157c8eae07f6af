#include "features/highlights/feature.hpp"

#include "features/highlights/lists.hpp"
#include "protocol/json.hpp"

namespace tickhall::highlights {
namespace {

constexpr std::string_view subject = "highlights";

std::string highlights_body(Highlights& feature) {
  return *feature.bodies.get("", feature.changes.latest(sockets::Changes::slot_of(subject)), [&] {
    return feature.database.read([](storage::Connection& sql) {
      return dump(Json{{"records", new_records(sql)}, {"replays", best_recent_runs(sql, current_moment())}});
    });
  });
}

http::Response show_highlights(Highlights& feature, const http::Request& /*request*/) {
  return http::json_text_response(200, highlights_body(feature));
}

}  // namespace

std::vector<http::Route> Highlights::routes() {
  return {{"GET", "/highlights", http::Pool::reads, with(*this, show_highlights)}};
}

std::vector<sockets::TopicKind> Highlights::topics() {
  return {{"/highlights", [this](const http::Request& /*request*/) {
             return sockets::Snapshot{highlights_body(*this), std::string(subject)};
           }}};
}

void Highlights::after_result(const Result& result) {
  if (result.seats.size() == 1 && result.seats[0].player.kind != PlayerKind::bot)
    changes.announce(std::string(subject));
}

}  // namespace tickhall::highlights
