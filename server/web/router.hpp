#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "web/http.hpp"
#include "web/site.hpp"

namespace tickhall::web {

/// A route of the API. Its handler runs on a pool, so it may block, and it may throw a Refusal.
struct Route {
  std::string_view method;
  /// Under /api/v1. A segment in braces matches any.
  std::string_view path;
  WorkerPool Pools::* pool = nullptr;
  Response (*handler)(Site&, const Request&) = nullptr;
  /// Counted before the request waits for its pool, so that one address cannot fill the queue.
  AddressLimit AddressLimits::* limit = nullptr;
  std::size_t most_body_bytes = most_message_bytes;
  /// Refused while there is no room for another socket.
  bool for_newcomers = false;
};

std::vector<Route> player_routes();
std::vector<Route> account_routes();
std::vector<Route> bot_routes();
std::vector<Route> leaderboard_routes();
std::vector<Route> match_routes();
std::vector<Route> lobby_routes();
std::vector<Route> game_routes();
std::vector<Route> level_routes();
std::vector<Route> draft_routes();

/// For a request whose body has not been read yet.
std::size_t most_body_bytes(const Request& request);

/// Leave to open a WebSocket.
struct Upgrade {
  std::optional<accounts::Login> login;
  /// Its place among the sockets.
  Permit permit;
};

/// With `Retry-After` where waiting may help.
Response response_for(const std::exception_ptr& fault);

/// An operator needs these most when the server is full.
bool is_for_monitoring(const Request& request);

using Answer = std::variant<Response, Upgrade>;

/// Calls `on_answer` once, at once or later on another thread.
void route(Site& site, Request request, const std::function<void(Answer)>& on_answer);

}  // namespace tickhall::web
