#pragma once

#include <deque>
#include <map>
#include <vector>

#include "protocol/types.hpp"
#include "support/prefetch.hpp"

namespace tickhall::matches {

/// An item's one place on a TickSchedule, given up when the item is destroyed.
template <typename Item>
class ScheduleEntry {
 public:
  ScheduleEntry() = default;
  ScheduleEntry(const ScheduleEntry&) = delete;
  ScheduleEntry& operator=(const ScheduleEntry&) = delete;
  ~ScheduleEntry() { cancel(); }

  [[nodiscard]] bool is_by(Tick tick) const { return place_ != nullptr && tick_ <= tick; }

  void move_to(Item*& place, Tick tick) {
    cancel();
    place_ = &place;
    tick_ = tick;
  }

  void cancel() {
    if (place_ != nullptr) *place_ = nullptr;
    place_ = nullptr;
  }

 private:
  Item** place_ = nullptr;
  Tick tick_ = 0;
};

/// Which items are to run on which tick. Each has an `entry`, and must not outlive the schedule.
template <typename Item>
class TickSchedule {
 public:
  /// Unless it is due by then already. A tick that has passed means the next, ahead of what was planned for that.
  void add(Item& item, Tick tick) {
    if (!item.entry.is_by(tick)) item.entry.move_to(by_tick_[tick].emplace_back(&item), tick);
  }

  /// What `run` adds waits for the next call.
  template <typename Run>
  void run_until(Tick now, const Run& run) {
    while (!by_tick_.empty() && by_tick_.begin()->first <= now) due_.push_back(by_tick_.extract(by_tick_.begin()));
    for (const auto& due : due_) {
      const Items& items = due.mapped();
      for (std::size_t index = 0; index < items.size(); ++index) {
        fetch_ahead(items, index);
        Item* item = items[index];
        if (item == nullptr) continue;
        item->entry.cancel();
        run(*item);
      }
    }
    due_.clear();
  }

 private:
  /// Null where an item has left. A deque, because entries point into it.
  using Items = std::deque<Item*>;

  /// Thousands of matches do not fit in the cache, and waiting for their memory would take longer than running them.
  /// Each step needs the pointers that the one before has fetched.
  static void fetch_ahead(const Items& items, std::size_t index) {
    const auto ahead = [&](std::size_t by) { return index + by < items.size() ? items[index + by] : nullptr; };
    prefetch(ahead(3), sizeof(Item));
    if (const Item* item = ahead(2)) item->prefetch_parts();
    if (const Item* item = ahead(1)) item->prefetch_parts_of_parts();
  }

  std::map<Tick, Items> by_tick_;
  std::vector<typename std::map<Tick, Items>::node_type> due_;
};

}  // namespace tickhall::matches
