#include "web/faults.hpp"

#include "storage/connection.hpp"
#include "support/log.hpp"

namespace tickhall::web {

Refusal refusal_for(const std::exception_ptr& fault) {
  try {
    std::rethrow_exception(fault);
  } catch (const Refusal& refusal) {
    return refusal;
  } catch (const storage::Failure& failure) {
    log::error("A request failed in the database.", {{"why", failure.what()}});
    return {errors::busy, "The database is not available. Try again in a moment."};
  } catch (const std::exception& error) {
    log::error("A request failed.", {{"why", error.what()}});
    return {errors::internal, "Something went wrong in the server. Its log says what."};
  }
}

}  // namespace tickhall::web
