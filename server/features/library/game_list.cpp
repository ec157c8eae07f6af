#include "features/library/game_list.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "features/library/collections.hpp"
#include "features/library/levels.hpp"
#include "games/registry.hpp"
#include "http/compression.hpp"
#include "protocol/json.hpp"
#include "support/crypto.hpp"
#include "support/text.hpp"

namespace tickhall::library {
namespace {

using storage::Connection;

std::string write_games(storage::Database& database) {
  Json list = Json::array();
  for (const games::Game& game : games::all_games()) {
    Json& entry =
        list.emplace_back(Json{{"id", game.id}, {"leaderboards", game.leaderboards}, {"variants", Json::array()}});
    for (const games::Variant& variant : game.variants) entry["variants"].push_back(name_of(variant));
    for (const games::Variant& variant :
         database.read([&](Connection& sql) { return installed_variants(sql, game); })) {
      entry["variants"].push_back(name_of(variant));
    }
    if (!game.quick.empty()) entry["quick"] = true;
    if (game.daily) entry["daily"] = true;
    for (const games::Measure& measure : game.measures) {
      entry["measures"].push_back({{"id", measure.id}, {"best", measure.best == games::Best::high ? "high" : "low"}});
    }
  }
  return dump({{"games", std::move(list)}});
}

bool has_copy(const http::Request& request, std::string_view tag) {
  return std::ranges::any_of(split(header(request, "if-none-match"), ','),
                             [&](std::string_view held) { return held == "*" || held.ends_with(tag); });
}

}  // namespace

http::Response GameList::answer(const http::Request& request) {
  const std::shared_ptr<const Made> made = current();
  // The tag is weak, since it stands for both encodings.
  http::Response response{
      .headers = {{"Cache-Control", "no-cache"}, {"ETag", "W/" + made->tag}, {"Vary", "Accept-Encoding"}}};
  if (has_copy(request, made->tag)) {
    response.status = 304;
    return response;
  }
  response.headers.emplace_back("Content-Type", "application/json");
  const bool gzipped = accepts_gzip(request);
  if (gzipped) response.headers.emplace_back("Content-Encoding", "gzip");
  response.body = gzipped ? made->gzipped : made->text;
  return response;
}

std::shared_ptr<const GameList::Made> GameList::current() {
  // It is read before the levels, so a list is never older than its revision.
  std::string revision = database_->read(collections_revision);
  const std::scoped_lock lock(mutex_);
  if (made_ && made_->revision == revision) return made_;
  Made made{.revision = std::move(revision), .text = write_games(*database_)};
  made.tag = fmt::format("\"{}\"", digest(made.text));
  made.gzipped = http::gzip(made.text);
  made_ = std::make_shared<const Made>(std::move(made));
  return made_;
}

}  // namespace tickhall::library
