#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "features/single_sign_on/settings.hpp"
#include "http/settings.hpp"

namespace tickhall::app {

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
  http::Settings http;
  std::filesystem::path data = "./data";
  /// In place of `data`.
  std::optional<std::string> database_url;
  std::optional<std::string> bus_url;
  std::size_t threads = 1;
  std::size_t house_bots = 2;
  /// Loopback if empty.
  std::vector<http::Network> metrics_from;
  bool any_pace = false;
  std::optional<single_sign_on::ProviderSettings> provider;
  std::optional<std::string> webhook;
  Caps caps;
};

}  // namespace tickhall::app
