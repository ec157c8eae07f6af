#pragma once

#include <optional>
#include <string_view>

#include "features/accounts/players.hpp"
#include "http/request.hpp"
#include "storage/database.hpp"

namespace tickhall::door {

struct Visitor {
  std::optional<Login> login;
  /// The id of the projector link that they show in place of a login, or empty.
  LoginId projector;
};

/// The one place that keeps strangers out. Under --access members it throws a Refusal for a stranger, and for a
/// projector that asks for more than it may read. It blocks.
Visitor visitor_of(const http::Request& request, http::Access access, accounts::Players& players,
                   storage::Database& database);

/// Whether it has a projector link that works, and asks for what such a link may read. It blocks.
bool is_from_projector(const http::Request& request, storage::Database& database);

/// Stands for a projector where a viewer's id is wanted. No player has this id.
inline constexpr std::string_view any_projector = "a projector";

}  // namespace tickhall::door
