#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <vector>

#include "protocol/types.hpp"

namespace tickhall::admin {

/// The gaps between one seat's inputs. A person's scatter, and a simple program's lie on a line.
class InputTiming {
 public:
  /// In the order of the log.
  void add(Tick tick);

  /// A TimingBody.
  [[nodiscard]] nlohmann::json describe() const;

 private:
  std::int64_t inputs_ = 0;
  /// The tick of every `stride_`th input, and its gap from the one before.
  std::vector<std::array<Tick, 2>> points_;
  std::int64_t stride_ = 1;
  /// How often each gap came.
  std::map<Tick, std::int64_t> gaps_;
  std::deque<Tick> last_second_;
  std::size_t most_in_a_second_ = 0;
};

}  // namespace tickhall::admin
