#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <filesystem>

namespace tickhall::bench {

/// The built server on loopback, with one shard and a data folder of its own.
/// It is pinned to one core, and this process to another.
class ServerProcess {
 public:
  explicit ServerProcess(const std::filesystem::path& binary);
  ~ServerProcess();
  ServerProcess(const ServerProcess&) = delete;
  ServerProcess& operator=(const ServerProcess&) = delete;
  ServerProcess(ServerProcess&&) = delete;
  ServerProcess& operator=(ServerProcess&&) = delete;

  [[nodiscard]] std::uint16_t port() const { return port_; }
  /// User and system time of all its threads.
  [[nodiscard]] std::chrono::nanoseconds cpu_time() const;
  [[nodiscard]] double resident_kib() const;

  /// Throws unless the server exits cleanly.
  void stop();

 private:
  void clean_up() noexcept;

  std::filesystem::path data_;
  pid_t pid_ = 0;
  std::uint16_t port_ = 0;
};

}  // namespace tickhall::bench
