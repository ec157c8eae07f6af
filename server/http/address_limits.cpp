#include "http/address_limits.hpp"

#include "protocol/messages/limits.hpp"

namespace tickhall::http {

void Attempt::count(AddressLimit& limit, std::string_view detail) {
  if (exempt_) return;
  std::string key = limit_key(address_).append(detail);
  const auto wait = std::chrono::ceil<std::chrono::seconds>(limit.shared ? limit.shared->take(key)
                                                                         : limit.allowances.take(key, Clock::now()));
  if (wait.count() > 0) {
    forgive();
    throw TryLater(messages::address_too_fast({.what = limit.what, .seconds = wait.count()}), wait);
  }
  counted_.emplace_back(&limit, std::move(key));
}

void Attempt::forgive() {
  for (const auto& [limit, key] : std::exchange(counted_, {})) {
    limit->shared ? limit->shared->give_back(key) : limit->allowances.give_back(key);
  }
}

}  // namespace tickhall::http
