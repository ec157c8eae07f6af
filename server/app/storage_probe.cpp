#include "app/storage_probe.hpp"

#include <utility>

#include "support/log.hpp"

namespace tickhall::app {

std::optional<std::string> StorageProbe::fault() {
  const std::scoped_lock lock(mutex_);
  if (Clock::now() < fresh_until_) return fault_;
  try {
    database_->probe();
    if (std::exchange(fault_, std::nullopt)) log::info("The database takes writes again.");
  } catch (const storage::Failure& failure) {
    if (!std::exchange(fault_, failure.what())) log::error("The database takes no writes.", {{"why", *fault_}});
  }
  fresh_until_ = Clock::now() + std::chrono::seconds(1);
  return fault_;
}

}  // namespace tickhall::app
