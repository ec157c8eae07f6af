#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace tickhall::sockets {

/// When each subject last changed, by a count of all changes. A subject is a feature's own name for something that
/// topics show. Subjects share slots by their hash, so a change may be reported needlessly, but none is missed. For any
/// thread.
class Changes {
 public:
  using Version = std::uint64_t;
  using Slot = std::size_t;

  /// Before other threads use it.
  void set_peers(std::function<void(const std::string&)> tell_peers) { tell_peers_ = std::move(tell_peers); }

  /// To every server. Call it once the change is committed.
  void announce(const std::string& subject) {
    note(subject);
    if (tell_peers_) tell_peers_(subject);
  }

  /// For a change that each server hears of by itself.
  void note(std::string_view subject) { advance(latest_.at(slot_of(subject))); }
  void note_all() { advance(latest_of_all_); }

  static Slot slot_of(std::string_view subject) { return std::hash<std::string_view>{}(subject) % slots; }

  [[nodiscard]] Version now() const { return count_; }
  [[nodiscard]] Version latest(Slot slot) const { return std::max<Version>(latest_.at(slot), latest_of_all_); }

 private:
  static constexpr std::size_t slots = 4096;

  void advance(std::atomic<Version>& latest) {
    const Version version = ++count_;
    Version before = latest;
    while (before < version && !latest.compare_exchange_weak(before, version)) {
    }
  }

  std::function<void(const std::string&)> tell_peers_;
  std::atomic<Version> count_ = 0;
  std::atomic<Version> latest_of_all_ = 0;
  std::array<std::atomic<Version>, slots> latest_{};
};

}  // namespace tickhall::sockets
