#include "features/accounts/feature.hpp"

#include "features/accounts/name_keys.hpp"
#include "features/accounts/shared_allowances.hpp"
#include "protocol/json.hpp"

namespace tickhall::accounts {
namespace {

/// A socket can stay open for months without another request.
void note_open_sockets(Moment& noted_at, Accounts& feature) {
  if (std::chrono::abs(current_moment() - noted_at) < std::chrono::hours(12)) return;
  noted_at = current_moment();
  feature.sockets.tell([&players = feature.players](sockets::SocketHandler& handler) {
    for (const LoginId& login : handler.logins()) players.note_use(login);
  });
}

}  // namespace

Accounts::Accounts(storage::Database& database, const http::Settings& settings, Feature& features,
                   sockets::SocketHandlers& sockets, Task check_room_for_newcomer, bool one_of_several)
    : database(database),
      settings(settings),
      features(features),
      sockets(sockets),
      check_room_for_newcomer(std::move(check_room_for_newcomer)) {
  renew_name_keys(database);
  if (!one_of_several) return;
  for (http::AddressLimit* limit : {&failed_logins, &failed_logins_of_a_name}) {
    limit->shared = std::make_unique<SharedAllowances>(database, limit->what.english, limit->allowances.rate());
  }
}

std::vector<http::Route> Accounts::routes() {
  return all_routes_of(*this, login_routes, login_link_routes, account_routes, bot_routes);
}

std::vector<Chore> Accounts::chores() {
  using enum Chore::Who;
  using std::chrono::seconds;
  std::vector<Chore> all{
      {"read notices", every_server, seconds(0), [this] { notices.deliver(); }},
      {"note who is connected", every_server, seconds(0),
       std::bind_front(note_open_sockets, current_moment(), std::ref(*this))},
      {"note who has been here", every_server, seconds(0), [this] { players.store_uses(current_moment()); }},
  };
  if (failed_logins.shared) {
    all.push_back(
        {"forget old failed logins", the_leader, seconds(600), [this] { database.write(forget_full_allowances); }});
  }
  return all;
}

std::string Accounts::on_export(storage::Connection& sql, const PlayerId& player, std::string_view /*cursor*/,
                                Json& part) {
  part["bots"] = bots_of(sql, player);
  part["logins"] = sql.run("SELECT created_at, used_at FROM logins WHERE player_id = $1 ORDER BY 1", {player});
  return "";
}

}  // namespace tickhall::accounts
