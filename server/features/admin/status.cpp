#include "features/admin/admins.hpp"
#include "features/admin/feature.hpp"
#include "games/visibility.hpp"
#include "protocol/json.hpp"

namespace tickhall::admin {
namespace {

using namespace http;

Json describe_health(const Health& health) {
  Json described = {{"sockets", health.sockets}, {"most_sockets", health.most_sockets},
                    {"matches", health.matches}, {"unstored", health.unstored},
                    {"servers", health.servers}, {"slipped_ticks", health.slipped_ticks}};
  if (health.fault) described["fault"] = {{"part", health.fault->part}, {"detail", health.fault->detail}};
  return described;
}

Json describe_playing(const matches::LiveMatch& match) {
  Json playing = {{"game", match.game}, {"players", match.players}, {"taken", match.taken}};
  // Either id would open a level that its player keeps to themselves.
  if (may_see({}, {.game = match.game, .variant = match.variant}, games::MatchPart::id)) {
    playing.update({{"match", match.id}, {"variant", match.variant}});
  }
  return playing;
}

Response show_health(Admin& feature, const Request& request) {
  admin_of(request, feature.players);
  return json_response(200, describe_health(feature.views.health()));
}

Response list_playing(Admin& feature, const Request& request) {
  admin_of(request, feature.players);
  Json list = Json::array();
  for (const matches::LiveMatch& match : feature.views.live_matches({.limit = 100, .for_admin = true})) {
    list.push_back(describe_playing(match));
  }
  return json_response(200, {{"playing", list}});
}

}  // namespace

/// They are two, since a shard that does not answer must not keep its fault from being shown.
std::vector<Route> status_routes(Admin& feature) {
  return {
      {"GET", "/admin/health", Pool::monitoring, with(feature, show_health)},
      {"GET", "/admin/playing", Pool::inquiries, with(feature, list_playing)},
  };
}

}  // namespace tickhall::admin
