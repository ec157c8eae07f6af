#include "protocol/refusal.hpp"

#include "protocol/messages/common.hpp"

namespace tickhall {

Refusal::Refusal(ErrorCode code, Message message)
    : std::runtime_error(message.english), code_(code), message_(std::make_shared<const Message>(std::move(message))) {}

Refusal::Refusal(ErrorCode code, Message message, std::string details) : Refusal(code, std::move(message)) {
  details_ = std::make_shared<const std::string>(std::move(details));
}

Refusal too_busy() {
  return {errors::busy, messages::too_busy()};
}

Refusal memory_is_short() {
  return {errors::busy, messages::memory_short()};
}

Refusal unknown_match(std::string_view id) {
  return {errors::unknown_match, messages::unknown_match({.id = id})};
}

}  // namespace tickhall
