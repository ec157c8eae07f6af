#pragma once

#include "archive/results.hpp"
#include "storage/connection.hpp"

namespace tickhall::ratings {

/// For a ranked match of several seats. Rates its accounts against each other and its bots against each other, pair by
/// pair within groups of eight at most, and gives each seat its `rating` or the reason why it is unranked.
void rate_match(storage::Connection& sql, const archive::NewResult& stored);

}  // namespace tickhall::ratings
