#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "web/address.hpp"

namespace tickhall::web {

/// The flags of `tickhall serve` that begin with --max.
struct Caps {
  std::size_t sockets = 20'000;
  /// A browser keeps up to six connections, and a socket for each tab.
  std::size_t connections_an_address = 1000;
  std::size_t matches_a_player = 1000;
  std::size_t shared_matches_a_player = 32;
  std::size_t starts_a_minute = 300;
  std::size_t jobs = 1024;
  std::size_t jobs_a_player = 2;
};

/// The flags of `tickhall serve`.
struct Settings {
  std::string host = "127.0.0.1";
  std::uint16_t port = 8080;
  std::filesystem::path data = "./data";
  /// In place of `data`.
  std::optional<std::string> database_url;
  std::optional<std::string> bus_url;
  std::size_t threads = 1;
  std::size_t house_bots = 2;
  std::optional<std::string> public_origin;
  std::vector<Network> trusted_proxies;
  std::vector<Network> unlimited_from;
  std::vector<Network> metrics_from = loopback_networks();
  Caps caps;
  /// For an idle connection, and for each of headers, a body, a response and a socket's message.
  std::chrono::seconds timeout{30};
};

inline bool is_https(const Settings& settings) {
  return settings.public_origin && settings.public_origin->starts_with("https:");
}

}  // namespace tickhall::web
