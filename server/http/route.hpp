#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "http/address_limits.hpp"
#include "http/request.hpp"
#include "protocol/fields.hpp"

namespace tickhall::http {

/// The worker pool that a handler runs on. With `none` it runs on its connection's shard, and must not block.
enum class Pool : std::uint8_t {
  none,
  lookups,  ///< Reads of a few rows by their keys, such as of a login. Nothing here may take long.
  reads,    ///< Lists, and whatever else grows with the data.
  writes,
  passwords,
  files,  ///< Uploads and exports.
  replays,
  judging,
  inquiries,  ///< Whatever waits for shards or other servers.
  monitoring,
  providers,  ///< Whatever waits for the provider of single sign-on.
};

/// It may throw a Refusal.
using Handler = std::function<Response(const Request&)>;

struct Route {
  std::string method;
  /// A segment in braces matches any.
  std::string path;
  Pool pool = Pool::none;
  Handler handler;
  /// Counted before the request waits for its pool, so that one address cannot fill the queue.
  AddressLimit* limit = nullptr;
  std::size_t most_body_bytes = most_message_bytes;
  /// Runs on the shard before `limit` is counted, and may throw a Refusal.
  std::function<void(const Request&)> check;
  /// Answers on the shard when the pool's queue is full. Without it the request is refused as `busy`.
  Handler when_busy;
  /// It is served even over a connection that is past a cap.
  bool even_when_full = false;
  /// It is served without a login under --access members, so it must tell nothing about anybody.
  bool open_to_strangers = false;
};

inline Route open_to_strangers(Route route) {
  route.open_to_strangers = true;
  return route;
}

}  // namespace tickhall::http
