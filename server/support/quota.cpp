#include "support/quota.hpp"

#include <mutex>
#include <unordered_map>

namespace tickhall {

struct Quota::Counts {
  std::mutex mutex;
  std::size_t all = 0;
  std::unordered_map<std::string, std::size_t> by_holder;
};

Quota::Quota(std::size_t in_all, std::size_t each)
    : in_all_(in_all), each_(each), counts_(std::make_shared<Counts>()) {}

Lease Quota::take(const std::string& holder) {
  {
    const std::scoped_lock lock(counts_->mutex);
    const auto found = counts_->by_holder.find(holder);
    if (counts_->all >= in_all_ || (found != counts_->by_holder.end() && found->second >= each_)) return nullptr;
    ++counts_->all;
    if (!holder.empty()) ++counts_->by_holder[holder];
  }
  return {counts_.get(), [counts = counts_, holder](const void*) {
            const std::scoped_lock lock(counts->mutex);
            --counts->all;
            if (!holder.empty() && --counts->by_holder[holder] == 0) counts->by_holder.erase(holder);
          }};
}

std::size_t Quota::held() const {
  const std::scoped_lock lock(counts_->mutex);
  return counts_->all;
}

}  // namespace tickhall
