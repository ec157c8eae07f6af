#include "features/profiles/feature.hpp"

#include "features/accounts/credentials.hpp"
#include "features/profiles/profile.hpp"
#include "protocol/json.hpp"

namespace tickhall::profiles {
namespace {

using namespace http;

Response show_profile(Profiles& feature, const Request& request) {
  const PlayerId viewer = viewer_of(request, feature.players);
  return json_response(200, feature.database.read([&](storage::Connection& sql) {
    return profile_of(sql, request.parameters.at(0), viewer);
  }));
}

}  // namespace

std::vector<Route> Profiles::routes() {
  return {{"GET", "/players/{id}", Pool::reads, with(*this, show_profile)}};
}

std::string Profiles::on_export(storage::Connection& sql, const PlayerId& player, std::string_view /*cursor*/,
                                Json& part) {
  part["profile"] = profile_of(sql, player, player);
  return "";
}

}  // namespace tickhall::profiles
