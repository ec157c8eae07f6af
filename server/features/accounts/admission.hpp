#pragma once

// Who may become a player. Every way of making one calls admit() first, in the same transaction, so that a later
// refusal gives the invitation's use back, and a stranger learns nothing from a name's refusal.

#include <cstdint>
#include <string>

#include "http/settings.hpp"
#include "protocol/fields.hpp"
#include "storage/connection.hpp"

namespace tickhall::accounts {

/// What newcomers have to show.
struct Admission {
  http::Access access = http::Access::members;
  /// As it was typed, or empty.
  std::string invite;
  /// The player who makes them, if any. An admin needs no invitation.
  std::string maker;
};

/// For those whom the operator vouches for, such as the first admin.
inline Admission vouched_for() {
  return {.access = http::Access::open};
}

/// With the "invite" of a request's body, if it has one.
Admission admission_of(const http::Settings& settings, const Fields& body, std::string maker = "");

/// Takes a use of the invitation for each newcomer, if they need one. Throws a Refusal if they may not come in.
void admit(storage::Connection& sql, const Admission& admission, std::int64_t newcomers = 1);

/// Throws as admit() would, but only reads. It can spare slow work, such as a hash.
void check_admission(storage::Connection& sql, const Admission& admission, std::int64_t newcomers = 1);

}  // namespace tickhall::accounts
