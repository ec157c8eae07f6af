#include <array>
#include <limits>

#include "features/accounts/credentials.hpp"
#include "features/admin/admins.hpp"
#include "features/catalogue/entries.hpp"
#include "features/catalogue/feature.hpp"
#include "features/catalogue/publishing.hpp"
#include "features/catalogue/removal.hpp"
#include "features/catalogue/search.hpp"
#include "features/catalogue/tries.hpp"
#include "games/registry.hpp"
#include "http/compression.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/library.hpp"

namespace tickhall::catalogue {
namespace {

using namespace http;
using storage::Connection;

const games::Game& game_in(const Request& request) {
  const games::Game& game = games::game_of(request.parameters.at(0));
  if (!has_levels(game)) throw Refusal(errors::not_found, messages::game_takes_no_levels({.game = game.id}));
  return game;
}

Entry entry_in(Connection& sql, const Request& request) {
  return entry_of(sql, game_in(request).id, request.parameters.at(1));
}

std::optional<std::int64_t> cursor_in(const Request& request) {
  return integer_query(request, "cursor", 0, std::numeric_limits<std::int64_t>::max());
}

Json page_of(Connection& sql, const Found& found, std::string_view viewer) {
  return {{"levels", describe_levels(sql, found.ids, viewer)},
          {"next", found.next ? Json(std::to_string(*found.next)) : Json()}};
}

Json level_body(Connection& sql, std::int64_t id, std::string_view viewer) {
  return {{"level", describe_levels(sql, std::array{id}, viewer).at(0)}};
}

Response list_levels(Catalogue& feature, const Request& request) {
  const Search search{.game = game_in(request).id,
                      .order = query(request, "order").value_or("new"),
                      .text = query(request, "q").value_or(""),
                      .author = query(request, "author").value_or(""),
                      .viewer = accounts::viewer_of(request, feature.players),
                      .cursor = cursor_in(request),
                      .limit = page_limit(request)};
  const Json page =
      feature.database.read([&](Connection& sql) { return page_of(sql, find_levels(sql, search), search.viewer); });
  return compressed(request, json_response(200, page));
}

Response show_level(Catalogue& feature, const Request& request) {
  const PlayerId viewer = accounts::viewer_of(request, feature.players);
  return json_response(200, feature.database.read([&](Connection& sql) {
    return level_body(sql, listed_entry(sql, game_in(request).id, request.parameters.at(1)).id, viewer);
  }));
}

Response publish_level(Catalogue& feature, const Request& request) {
  const PlayerId author = account_login_of(request, feature.players).player.id;
  const games::Game& game = game_in(request);
  const Fields body = Fields::parse(request.body);
  const std::string note = body.text_or("note", "");
  const Submission submission = feature.database.read(
      [&](Connection& sql) { return prepare(sql, game, author, body.text("variant"), body.text("title"), note); });
  return json_response(201, feature.database.write([&](Connection& sql) {
    return level_body(sql, publish(sql, submission, current_moment()), author);
  }));
}

Response withdraw_level(Catalogue& feature, const Request& request) {
  const PlayerId player = login_of(request, feature.players).player.id;
  feature.database.write([&](Connection& sql) { withdraw(sql, entry_in(sql, request), player); });
  return {.status = 204};
}

template <bool Liked>
Response change_like(Catalogue& feature, const Request& request) {
  const PlayerId player = account_login_of(request, feature.players).player.id;
  const games::Game& game = game_in(request);
  return json_response(200, feature.database.write([&](Connection& sql) {
    set_like(sql, player, game, request.parameters.at(1), Liked);
    return level_body(sql, entry_in(sql, request).id, player);
  }));
}

template <void (*Act)(Connection&, const Entry&, const admin::Actor&)>
Response act_as_admin(Catalogue& feature, const Request& request) {
  const PlayerId actor = admin::admin_of(request, feature.players).player.id;
  feature.database.write([&](Connection& sql) { Act(sql, entry_in(sql, request), actor); });
  return {.status = 204};
}

Response list_taken_down(Catalogue& feature, const Request& request) {
  const PlayerId viewer = admin::admin_of(request, feature.players).player.id;
  const std::int64_t before = cursor_in(request).value_or(largest_integer);
  const std::int64_t limit = page_limit(request);
  return json_response(200, feature.database.read([&](Connection& sql) {
    Found found;
    for (const storage::Row& row :
         sql.run("SELECT id FROM catalogue WHERE state = 'taken_down' AND id < $1 ORDER BY id DESC LIMIT $2",
                 {before, limit + 1})) {
      if (std::ssize(found.ids) < limit) {
        found.ids.push_back(row.integer());
      } else {
        found.next = found.ids.back();
      }
    }
    return page_of(sql, found, viewer);
  }));
}

}  // namespace

std::vector<Route> Catalogue::routes() {
  return {
      {"GET", "/catalogue/{game}", Pool::reads, with(*this, list_levels)},
      {"POST", "/catalogue/{game}", Pool::files, with(*this, publish_level), &changes},
      {"GET", "/catalogue/{game}/{variant}", Pool::lookups, with(*this, show_level)},
      {"DELETE", "/catalogue/{game}/{variant}", Pool::writes, with(*this, withdraw_level), &changes},
      {"PUT", "/catalogue/{game}/{variant}/like", Pool::writes, with(*this, change_like<true>), &changes},
      {"DELETE", "/catalogue/{game}/{variant}/like", Pool::writes, with(*this, change_like<false>), &changes},
      {"GET", "/admin/takedowns", Pool::reads, with(*this, list_taken_down)},
      {"PUT", "/admin/takedowns/{game}/{variant}", Pool::writes, with(*this, act_as_admin<take_down>)},
      {"DELETE", "/admin/takedowns/{game}/{variant}", Pool::writes, with(*this, act_as_admin<restore>)},
  };
}

}  // namespace tickhall::catalogue
