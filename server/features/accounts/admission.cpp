#include "features/accounts/admission.hpp"

#include "features/accounts/admins.hpp"
#include "features/accounts/secrets.hpp"
#include "protocol/messages/door.hpp"

namespace tickhall::accounts {
namespace {

using storage::Connection;

/// The first admin's link stands in for an invitation, which nobody could have made yet.
bool needs_invitation(Connection& sql, const Admission& admission) {
  if (admission.access == http::Access::open || is_first_admin_link(sql, admission.invite)) return false;
  return admission.maker.empty() || !is_admin(sql, admission.maker);
}

void check_invitation(Connection& sql, const std::string& code, std::int64_t newcomers) {
  if (code.empty()) throw Refusal(errors::not_invited, messages::invite_required());
  const storage::Rows rows = sql.run("SELECT expires_at, uses - used AS spare FROM invites WHERE code = $1", {code});
  if (rows.empty()) throw Refusal(errors::not_invited, messages::invite_unknown());
  if (rows[0].moment("expires_at") <= current_moment()) throw Refusal(errors::not_invited, messages::invite_expired());
  if (rows[0].is_null("spare")) return;
  const std::int64_t spare = rows[0].integer("spare");
  if (spare == 0) throw Refusal(errors::not_invited, messages::invite_spent());
  if (spare < newcomers) {
    throw Refusal(errors::not_invited, messages::invite_too_small({.left = spare, .wanted = newcomers}));
  }
}

}  // namespace

Admission admission_of(const http::Settings& settings, const Fields& body, std::string maker) {
  return {settings.access, body.text_or("invite", ""), std::move(maker)};
}

void admit(Connection& sql, const Admission& admission, std::int64_t newcomers) {
  if (!needs_invitation(sql, admission)) return;
  const std::string code = plain_code(admission.invite);
  // This locks the row before it is read, since other servers make guests at the same time.
  sql.send("UPDATE invites SET used = used WHERE code = $1", {code});
  check_invitation(sql, code, newcomers);
  sql.send("UPDATE invites SET used = used + $2 WHERE code = $1", {code, newcomers});
}

void check_admission(Connection& sql, const Admission& admission, std::int64_t newcomers) {
  if (needs_invitation(sql, admission)) check_invitation(sql, plain_code(admission.invite), newcomers);
}

}  // namespace tickhall::accounts
