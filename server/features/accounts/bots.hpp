#pragma once

// Programs that an account runs. Each has one token and no password. These throw a Refusal for what `owner` got wrong.

#include <string_view>

#include "features/accounts/logins.hpp"

namespace tickhall::accounts {

Grant make_bot(storage::Connection& sql, const PlayerId& owner, std::string_view name);

/// The old one ends.
Grant renew_bot_token(storage::Connection& sql, const PlayerId& owner, std::string_view bot);

void delete_bot(storage::Connection& sql, const PlayerId& owner, std::string_view bot);

}  // namespace tickhall::accounts
