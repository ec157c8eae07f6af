#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "web/address.hpp"

namespace tickhall::web {

/// The flags of `tickhall serve`.
struct Settings {
  std::string host = "127.0.0.1";
  std::uint16_t port = 8080;
  std::filesystem::path data = "./data";
  std::size_t threads = 1;
  std::size_t house_bots = 2;
  std::optional<std::string> public_origin;
  std::vector<Network> trusted_proxies;
  std::vector<Network> unlimited_from;
};

}  // namespace tickhall::web
