#include "features/door/visitors.hpp"

#include "features/accounts/credentials.hpp"
#include "protocol/messages/door.hpp"
#include "sockets/projector_scope.hpp"
#include "support/text.hpp"

namespace tickhall::door {
namespace {

/// A browser can give a socket no header, so the socket's address has it.
std::string projector_code(const http::Request& request) {
  if (is_for_socket(request)) {
    if (const auto code = query(request, "projector")) return *code;
  }
  return std::string(header(request, "tickhall-projector"));
}

/// Empty if there is none.
LoginId projector_with(storage::Database& database, const std::string& code) {
  // A header may hold bytes that PostgreSQL would not take as text.
  if (code.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz") != npos) return "";
  return database.read(
      [&](storage::Connection& sql) { return sql.text_or_empty("SELECT id FROM projectors WHERE code = $1", {code}); });
}

}  // namespace

Visitor visitor_of(const http::Request& request, http::Access access, accounts::Players& players,
                   storage::Database& database) {
  if (access != http::Access::members) return {.login = login_if_any(request, players)};
  if (const std::string code = projector_code(request); !code.empty()) {
    Visitor visitor{.projector = projector_with(database, code)};
    if (visitor.projector.empty()) throw Refusal(errors::login_required, messages::projector_unknown());
    if (!sockets::projector_may_read(request))
      throw Refusal(errors::login_required, messages::projector_only_watches());
    return visitor;
  }
  Visitor visitor{.login = login_if_any(request, players)};
  if (!visitor.login) throw Refusal(errors::login_required, messages::members_only());
  return visitor;
}

bool is_from_projector(const http::Request& request, storage::Database& database) {
  const std::string code = projector_code(request);
  return !code.empty() && sockets::projector_may_read(request) && !projector_with(database, code).empty();
}

}  // namespace tickhall::door
