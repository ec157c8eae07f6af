#include "games/manufactoria/fault.hpp"

#include "protocol/messages/manufactoria.hpp"

namespace tickhall::games::manufactoria {

BadText::BadText(Fault fault)
    : std::runtime_error(message_of(fault).english), fault_(std::make_shared<const Fault>(std::move(fault))) {}

Message message_of(const Fault& fault) {
  if (!fault.place) return fault.reason;
  return messages::fault_at({.line = fault.place->line, .column = fault.place->column, .fault = fault.reason});
}

}  // namespace tickhall::games::manufactoria
