#include "features/base/feature.hpp"

#include "protocol/messages/accounts.hpp"

namespace tickhall {

Refusal bad_export_cursor() {
  return {errors::bad_request, messages::bad_export_cursor()};
}

}  // namespace tickhall
