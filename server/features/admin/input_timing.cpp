#include "features/admin/input_timing.hpp"

#include <algorithm>

#include "protocol/json.hpp"

namespace tickhall::admin {

void InputTiming::add(Tick tick) {
  constexpr std::size_t most_points = 1000;
  if (inputs_ > 0) {
    const Tick gap = tick - last_second_.back();
    ++gaps_[gap];
    if ((inputs_ - 1) % stride_ == 0) points_.push_back({tick, gap});
  }
  if (points_.size() > most_points) {
    for (std::size_t index = 0; 2 * index < points_.size(); ++index) points_[index] = points_[2 * index];
    points_.resize((points_.size() + 1) / 2);
    stride_ *= 2;
  }
  ++inputs_;
  last_second_.push_back(tick);
  while (last_second_.front() <= tick - ticks_per_second) last_second_.pop_front();
  most_in_a_second_ = std::max(most_in_a_second_, last_second_.size());
}

Json InputTiming::describe() const {
  Json timing = {{"inputs", inputs_}, {"points", points_}, {"most_in_a_second", most_in_a_second_}};
  std::int64_t shorter = 0;
  for (const auto& [gap, count] : gaps_) {
    shorter += count;
    if (2 * shorter < inputs_ - 1) continue;
    timing["median_gap"] = gap;
    break;
  }
  return timing;
}

}  // namespace tickhall::admin
