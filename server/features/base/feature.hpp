#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <iterator>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "archive/results.hpp"
#include "features/base/sweep.hpp"
#include "http/route.hpp"
#include "matches/delivery/traffic.hpp"
#include "sockets/topic_kind.hpp"
#include "support/executor.hpp"

namespace tickhall {

/// Work that no request asks for. It may block, and is tried again if it throws.
struct Chore {
  enum class Who : std::uint8_t { every_server, the_leader };

  /// For the log.
  std::string_view what;
  Who who = Who::every_server;
  std::chrono::seconds interval{};
  Task work;
};

/// A part of the product with its own tables, routes and upkeep. It is given what it needs through its constructor,
/// and overrides whichever of these it has. Hooks run inside the transaction of the event, on any worker.
class Feature : public Interface {
 public:
  /// Under /api/v1.
  virtual std::vector<http::Route> routes() { return {}; }
  virtual std::vector<sockets::TopicKind> topics() { return {}; }
  virtual std::vector<Chore> chores() { return {}; }
  virtual std::vector<Sweep> sweeps() { return {}; }
  /// Conditions in SQL on a row of `matches`. The log of a match that meets any of them does not expire.
  virtual std::vector<std::string> kept_logs() { return {}; }

  /// When a player's solo match is stored, which may happen twice. Every start waits for it, so it should only `send`.
  virtual void on_start(storage::Connection& /*sql*/, const matches::Header& /*header*/, Moment /*started_at*/) {}

  virtual void on_showing(storage::Connection& /*sql*/, const MatchId& /*match*/, const matches::Showing& /*showing*/,
                          Moment /*now*/) {}

  virtual void on_result(storage::Connection& /*sql*/, const archive::NewResult& /*stored*/) {}
  /// Once a ranked result is committed, and before its players hear of it. It must not block.
  virtual void after_result(const Result& /*result*/) {}

  /// Gives what is the guest's to the account. It is called again for an hour, for what is stored late, and at once if
  /// it returns true because it has done only a part.
  virtual bool on_merge(storage::Connection& /*sql*/, const PlayerId& /*guest*/, const PlayerId& /*account*/) {
    return false;
  }

  /// Throws a Refusal if others still depend on an account that is about to be deleted.
  virtual void check_deletion(storage::Connection& /*sql*/, const PlayerId& /*account*/) {}

  /// Removes what is a deleted player's. It may be called again, and is at once if it returns true.
  virtual bool on_deletion(storage::Connection& /*sql*/, const PlayerId& /*player*/) { return false; }

  /// Adds what is the player's to a part of their export. `cursor` is empty for the first part. To add more to a later
  /// one, return a cursor of letters, digits, dots and dashes, and throw bad_export_cursor() for any other.
  virtual std::string on_export(storage::Connection& /*sql*/, const PlayerId& /*player*/, std::string_view /*cursor*/,
                                nlohmann::json& /*part*/) {
    return "";
  }
};

/// Hands a request to its match, from any thread. Only the engine may end a match.
using TellMatch = std::function<void(matches::Request)>;

Refusal bad_export_cursor();
/// For a cursor that is one number. That of the first part is 0.
std::int64_t number_in_export_cursor(std::string_view cursor);

/// How many entries a page of a list may have.
inline std::int64_t page_limit(const http::Request& request) {
  return integer_query(request, "limit", 1, 100).value_or(50);
}

/// For a feature whose routes are in several files, each with a function that lists its own.
std::vector<http::Route> all_routes_of(auto& feature, const auto&... lists) {
  std::vector<http::Route> all;
  (std::ranges::move(lists(feature), std::back_inserter(all)), ...);
  return all;
}

/// Makes a route's handler of a function that also takes its feature.
template <typename Self>
http::Handler with(Self& feature, http::Response (*handler)(Self&, const http::Request&)) {
  return [&feature, handler](const http::Request& request) { return handler(feature, request); };
}

}  // namespace tickhall
