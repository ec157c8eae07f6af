#pragma once

#include <string_view>

#include "storage/connection.hpp"

namespace tickhall::accounts {

/// Throws a Refusal that quotes the rude part of a name, a title or a note. The admins' words, in the table
/// `word_rules`, come before the built-in ones. The caller bounds the text's length.
void check_words(storage::Connection& sql, std::string_view text);

}  // namespace tickhall::accounts
