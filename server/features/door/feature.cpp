#include "features/door/feature.hpp"

#include "features/admin/admins.hpp"
#include "features/door/passes.hpp"
#include "protocol/json.hpp"

namespace tickhall::door {
namespace {

using namespace http;
using storage::Connection;

Response add_invite(Door& feature, const Request& request) {
  const PlayerId actor = admin::admin_of(request, feature.players).player.id;
  const Fields body = Fields::parse_if_any(request.body);
  InviteTerms terms{.label = body.text_or("label", "")};
  if (body.has("uses")) terms.uses = body.integer("uses", 1, most_uses);
  if (body.has("hours")) terms.life = std::chrono::hours(body.integer("hours", 1, longest_life.count()));
  return json_response(201, feature.database.write([&](Connection& sql) { return make_invite(sql, actor, terms); }));
}

Response add_projector(Door& feature, const Request& request) {
  const PlayerId actor = admin::admin_of(request, feature.players).player.id;
  const std::string label = Fields::parse_if_any(request.body).text_or("label", "");
  return json_response(201, feature.database.write([&](Connection& sql) { return make_projector(sql, actor, label); }));
}

template <Json (*List)(Connection&)>
Response list_passes(Door& feature, const Request& request) {
  admin::admin_of(request, feature.players);
  return json_response(200, feature.database.read(List));
}

template <void (*Withdraw)(Connection&, const admin::Actor&, std::string_view)>
Response withdraw_pass(Door& feature, const Request& request) {
  const PlayerId actor = admin::admin_of(request, feature.players).player.id;
  feature.database.write([&](Connection& sql) { Withdraw(sql, actor, request.parameters.at(0)); });
  return {.status = 204};
}

}  // namespace

std::vector<Route> Door::routes() {
  return {
      {"GET", "/admin/invites", Pool::reads, with(*this, list_passes<list_invites>)},
      {"POST", "/admin/invites", Pool::writes, with(*this, add_invite)},
      {"DELETE", "/admin/invites/{id}", Pool::writes, with(*this, withdraw_pass<withdraw_invite>)},
      {"GET", "/admin/projectors", Pool::reads, with(*this, list_passes<list_projectors>)},
      {"POST", "/admin/projectors", Pool::writes, with(*this, add_projector)},
      {"DELETE", "/admin/projectors/{id}", Pool::writes, with(*this, withdraw_pass<withdraw_projector>)},
  };
}

/// An invitation is kept a while, so that whoever comes late is told that it has expired.
std::vector<Sweep> Door::sweeps() {
  return {old_rows("invites", "expires_at", "id", std::chrono::days(30))};
}

}  // namespace tickhall::door
