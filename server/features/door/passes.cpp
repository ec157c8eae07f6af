#include "features/door/passes.hpp"

#include <fmt/core.h>

#include "features/accounts/names.hpp"
#include "features/accounts/notices.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/door.hpp"
#include "protocol/refusal.hpp"
#include "support/crypto.hpp"

namespace tickhall::door {
namespace {

using storage::Connection;
using storage::Row;

constexpr std::int64_t most_invites = 500;
constexpr std::int64_t most_projectors = 50;
/// It is typed, and guesses at its 60 bits are limited by address.
constexpr std::size_t invite_symbols = 12;
constexpr std::size_t projector_symbols = 24;

std::string tidy_label(std::string_view typed) {
  constexpr int longest_label = 60;
  return typed.empty() ? "" : accounts::tidy_title(typed, longest_label);
}

void check_room(std::int64_t count, std::int64_t most) {
  if (count >= most) throw Refusal(errors::bad_request, messages::too_many_passes({.most = most}));
}

Json describe_pass(const Row& row, const std::string& code, const std::string& path) {
  Json pass = json_of(row, {"id", "label", "created_at"});
  pass.update({{"code", code}, {"path", path + code}});
  return pass;
}

Json describe_invite(const Row& row) {
  const std::string& code = row.text("code");
  Json invite =
      describe_pass(row, fmt::format("{}-{}-{}", code.substr(0, 4), code.substr(4, 4), code.substr(8)), "/invite/");
  invite.update(json_of(row, {"uses", "used", "expires_at"}));
  return invite;
}

Json describe_projector(const Row& row) {
  return describe_pass(row, row.text("code"), "/tv?projector=");
}

const std::string& label_of_withdrawn(const storage::Rows& deleted, std::string_view id) {
  if (deleted.empty()) throw Refusal(errors::not_found, messages::no_such_pass({.id = id}));
  return deleted[0].text();
}

}  // namespace

Json make_invite(Connection& sql, const admin::Actor& actor, const InviteTerms& terms) {
  const std::string label = tidy_label(terms.label);
  const Moment now = current_moment();
  check_room(sql.integer("SELECT count(*) FROM invites WHERE expires_at > $1", {now}), most_invites);
  admin::log_act(sql, actor, "make_invite", "", label);
  const storage::Rows made = sql.run(
      "INSERT INTO invites (id, code, label, uses, created_at, expires_at) VALUES ($1, $2, $3, $4, $5, $6) RETURNING *",
      {random_id(), random_text(invite_symbols), label, storage::or_null(terms.uses), now, now + terms.life});
  return describe_invite(made.at(0));
}

Json list_invites(Connection& sql) {
  Json invites = Json::array();
  for (const Row& row :
       sql.run("SELECT * FROM invites WHERE expires_at > $1 ORDER BY created_at DESC, id", {current_moment()})) {
    invites.push_back(describe_invite(row));
  }
  return {{"invites", invites}};
}

void withdraw_invite(Connection& sql, const admin::Actor& actor, std::string_view id) {
  const storage::Rows deleted = sql.run("DELETE FROM invites WHERE id = $1 RETURNING label", {id});
  admin::log_act(sql, actor, "withdraw_invite", "", label_of_withdrawn(deleted, id));
}

Json make_projector(Connection& sql, const admin::Actor& actor, std::string_view label) {
  const std::string tidy = tidy_label(label);
  check_room(sql.integer("SELECT count(*) FROM projectors"), most_projectors);
  admin::log_act(sql, actor, "make_projector", "", tidy);
  const storage::Rows made =
      sql.run("INSERT INTO projectors (id, code, label, created_at) VALUES ($1, $2, $3, $4) RETURNING *",
              {random_id(), random_text(projector_symbols), tidy, current_moment()});
  return describe_projector(made.at(0));
}

Json list_projectors(Connection& sql) {
  Json projectors = Json::array();
  for (const Row& row : sql.run("SELECT * FROM projectors ORDER BY created_at DESC, id")) {
    projectors.push_back(describe_projector(row));
  }
  return {{"projectors", projectors}};
}

void withdraw_projector(Connection& sql, const admin::Actor& actor, std::string_view id) {
  const storage::Rows deleted = sql.run("DELETE FROM projectors WHERE id = $1 RETURNING label", {id});
  admin::log_act(sql, actor, "withdraw_projector", "", label_of_withdrawn(deleted, id));
  accounts::post_notice(sql, accounts::NoticeKind::login_ended, id);
}

}  // namespace tickhall::door
