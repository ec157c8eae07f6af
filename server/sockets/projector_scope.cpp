#include "sockets/projector_scope.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <variant>

#include "http/router.hpp"

namespace tickhall::sockets {
namespace {

/// What the TV, the watch pages and a tournament's screen ask for, as routes and as topics.
constexpr std::array watched_paths{
    "/ws",
    "/address",
    "/games",
    "/games/{game}/variants",
    "/games/{game}/variants/{variant}",
    "/highlights",
    "/leaderboards/{game}/{variant}",
    "/leaderboards/{game}/{variant}/ladder",
    "/matches",
    "/matches/{id}/cost",
    "/matches/{id}/frames",
    "/matches/{id}/scores",
    "/players/{id}/live",
    "/tournaments/{id}",
    "/tournaments/{id}/standings",
};

bool is_watched(const http::Request& request, const std::string& root) {
  return std::ranges::any_of(watched_paths,
                             [&](const char* path) { return http::match_path(root + path, request).has_value(); });
}

template <typename... Kinds>
bool holds_one_of(const auto& message) {
  return (std::holds_alternative<Kinds>(message) || ...);
}

}  // namespace

bool projector_may_read(const http::Request& request) {
  return request.method == "GET" && is_watched(request, "/api/v1");
}

bool projector_may_send(const protocol::ClientMessage& message) {
  using namespace protocol;
  if (const auto* to_match = std::get_if<ToMatch>(&message)) return holds_one_of<Watch, Leave>(to_match->command);
  if (const auto* subscribe = std::get_if<Subscribe>(&message)) {
    return is_watched({.target = http::parse_target(subscribe->topic)}, "");
  }
  return holds_one_of<Unsubscribe, Follow, Unfollow, Ping, Alive>(message);
}

}  // namespace tickhall::sockets
