#include "games/manufactoria/fault.hpp"

#include <fmt/core.h>

namespace tickhall::games::manufactoria {

BadText::BadText(Fault fault)
    : std::runtime_error(message_of(fault)), fault_(std::make_shared<const Fault>(std::move(fault))) {}

std::string message_of(const Fault& fault) {
  if (!fault.place) return fault.reason;
  return fmt::format("Line {}, column {}: {}", fault.place->line, fault.place->column, fault.reason);
}

}  // namespace tickhall::games::manufactoria
