#pragma once

// How a level enters the catalogue. Each function throws a Refusal that says why it cannot.

#include <cstdint>
#include <string>
#include <string_view>

#include "games/game.hpp"
#include "protocol/types.hpp"
#include "storage/connection.hpp"
#include "support/time.hpp"

namespace tickhall::catalogue {

/// A level that is ready to be published.
struct Submission {
  const games::Game* game = nullptr;
  PlayerId author;
  /// The id of the level as its author has it.
  std::string source;
  /// As everybody will have it. It has another id if its file had names or notes.
  games::Variant level;
  std::string fingerprint;
  std::string title;
  std::string note;
};

/// Does the slow checks, and writes nothing.
Submission prepare(storage::Connection& sql, const games::Game& game, const PlayerId& author, std::string_view variant,
                   std::string_view title, std::string_view note);

/// Returns the entry's id. A level that its author had withdrawn gets its entry back, with its counts.
std::int64_t publish(storage::Connection& sql, const Submission& submission, Moment now);

}  // namespace tickhall::catalogue
