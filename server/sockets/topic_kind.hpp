#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "http/request.hpp"

namespace tickhall::sockets {

/// What a topic shows at one moment.
struct Snapshot {
  /// A JSON object.
  std::string body;
  /// It is read again when a change of this is announced.
  std::string subject;
  /// In place of its kind's `refresh`.
  std::optional<std::chrono::seconds> refresh;
};

/// Topics that a feature offers. Each is named like an address of the API, and is the same for everybody.
struct TopicKind {
  /// As a route's.
  std::string path;
  /// Runs on a worker, and may throw a Refusal. The request has no login.
  std::function<Snapshot(const http::Request&)> read;
  /// It is read again after this long, for what changes unannounced.
  std::chrono::seconds refresh{30};
  /// It is not read again sooner than this.
  std::chrono::milliseconds pause{1000};
};

}  // namespace tickhall::sockets
