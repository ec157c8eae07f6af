#include "support/quota.hpp"

#include <mutex>
#include <unordered_map>

namespace tickhall {

struct Quota::Counts {
  std::mutex mutex;
  std::size_t all = 0;
  std::unordered_map<std::string, std::size_t> by_key;
};

Quota::Quota(std::size_t in_all, std::size_t each)
    : in_all_(in_all), each_(each), counts_(std::make_shared<Counts>()) {}

Permit Quota::take(const std::string& key) {
  {
    const std::scoped_lock lock(counts_->mutex);
    const auto found = counts_->by_key.find(key);
    if (counts_->all >= in_all_ || (found != counts_->by_key.end() && found->second >= each_)) return nullptr;
    ++counts_->all;
    if (!key.empty()) ++counts_->by_key[key];
  }
  return {counts_.get(), [counts = counts_, key](const void*) {
            const std::scoped_lock lock(counts->mutex);
            --counts->all;
            if (!key.empty() && --counts->by_key[key] == 0) counts->by_key.erase(key);
          }};
}

std::size_t Quota::held() const {
  const std::scoped_lock lock(counts_->mutex);
  return counts_->all;
}

}  // namespace tickhall
