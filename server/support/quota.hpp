#pragma once

#include <cstddef>
#include <memory>
#include <string>

namespace tickhall {

/// A place in a Quota, given back when its last copy goes. It may outlive the Quota.
using Permit = std::shared_ptr<const void>;

/// How many of something may be held at once, in all and under one key. For any thread.
class Quota {
 public:
  static constexpr std::size_t unlimited = static_cast<std::size_t>(-1);

  Quota(std::size_t in_all, std::size_t each);

  /// Null if there is no room. An empty `key` counts only towards the whole.
  [[nodiscard]] Permit take(const std::string& key = "");

  [[nodiscard]] std::size_t held() const;
  [[nodiscard]] std::size_t size() const { return in_all_; }

 private:
  struct Counts;

  std::size_t in_all_;
  std::size_t each_;
  std::shared_ptr<Counts> counts_;
};

}  // namespace tickhall
