#pragma once

// What a Journal still held when its server stopped, and how a later server stores it.

#include <functional>
#include <string>
#include <string_view>

#include "matches/log/store.hpp"

namespace tickhall::matches {

struct Unstored {
  /// Of the server that stopped.
  Epoch epoch = 0;
  Batch batch;
  Moment stopped_at;
};

/// As JSON, which the next release must be able to read.
std::string write_unstored(const Unstored& unstored);

/// Throws a std::exception if the text is damaged.
Unstored read_unstored(std::string_view text);

/// Saves what the Store lacks of the batch, so that doing it twice does no harm, and returns the number of results.
/// It leaves out a match that has ended or gone another way meanwhile, and one for which `claim` returns false. None
/// of the matches may be in this server's memory.
std::size_t store_unstored(Store& store, const Batch& batch, const std::function<bool(const MatchId&)>& claim);

}  // namespace tickhall::matches
