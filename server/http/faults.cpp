#include "http/faults.hpp"

#include <new>

#include "protocol/messages/requests.hpp"
#include "storage/connection.hpp"
#include "support/log.hpp"

namespace tickhall::http {

Refusal refusal_for(const std::exception_ptr& fault) {
  try {
    std::rethrow_exception(fault);
  } catch (const Refusal& refusal) {
    return refusal;
  } catch (const storage::Failure& failure) {
    log::error("A request failed in the database.", {{"why", failure.what()}});
    return {errors::busy, messages::database_away()};
  } catch (const std::bad_alloc&) {
    log::error("There is not enough memory for a request.");
    return memory_is_short();
  } catch (const std::exception& error) {
    log::error("A request failed.", {{"why", error.what()}});
    return {errors::internal, messages::internal()};
  }
}

Response response_for(const std::exception_ptr& fault) {
  const Refusal refusal = refusal_for(fault);
  Response response = error_response(refusal);
  try {
    std::rethrow_exception(fault);
  } catch (const TryLater& later) {
    response.headers.emplace_back("Retry-After", std::to_string(later.wait().count()));
  } catch (const std::exception&) {
    if (response.status == errors::busy.status) response.headers.emplace_back("Retry-After", "5");
  }
  return response;
}

}  // namespace tickhall::http
