#pragma once

#include <functional>
#include <string>

#include "protocol/refusal.hpp"

namespace tickhall::tests {

/// "code: message" of the Refusal that `action` throws, or "accepted".
inline std::string refusal_of(const std::function<void()>& action) {
  try {
    action();
    return "accepted";
  } catch (const Refusal& refusal) {
    return std::string(refusal.code().name) + ": " + refusal.what();
  }
}

}  // namespace tickhall::tests
