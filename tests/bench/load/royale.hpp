#pragma once

// The clients of one royale, which is the stage's featured match.

#include "roles.hpp"

namespace tickhall::bench {

/// Opens its lobby without taking a seat, and watches.
std::unique_ptr<Role> make_host(Stage& stage);
/// Takes a seat, and then turns right on every beat, which keeps its snake alive in a square.
std::unique_ptr<Role> make_contender(Stage& stage);
/// Watches the whole field. Every fifth follows a seat of its own once the match has begun.
std::unique_ptr<Role> make_onlooker(Stage& stage);

}  // namespace tickhall::bench
