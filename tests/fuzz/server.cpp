#include "fuzz/server.hpp"

#include <fmt/core.h>
#include <sqlite3.h>
#include <unistd.h>

#include "features/admin/first_admin.hpp"
#include "fuzz/conversation.hpp"
#include "fuzz/fake_hosts.hpp"
#include "net/beast_messages.hpp"
#include "protocol/json.hpp"
#include "support/crypto.hpp"
#include "support/text.hpp"

namespace tickhall::fuzz {
namespace {

app::Settings settings_in(const std::filesystem::path& folder) {
  return {.data = folder,
          .house_bots = 0,
          .any_pace = true,
          .provider = single_sign_on::ProviderSettings{issuer, client_id}};
}

/// It takes any code, and vouches for somebody whose subject and name are that code.
outgoing::Answer provide(const outgoing::Call& call, const std::string& nonce) {
  const std::string host = issuer;
  Json body = {{"issuer", host},
               {"authorization_endpoint", host + "/visit"},
               {"token_endpoint", host + "/token"},
               {"jwks_uri", host + "/keys"}};
  if (call.url.ends_with("/keys")) body = {{"keys", Json::array({Json::parse(provider_key())})}};
  if (call.body) {
    const std::string code = http::parse_target("/?" + *call.body).query.at("code");
    const Json claims = {{"iss", host}, {"aud", client_id},       {"nonce", nonce}, {"iat", 0},
                         {"sub", code}, {"exp", largest_integer}, {"name", code}};
    body = {{"id_token", signed_token(dump(claims))}};
  }
  return {.status = 200, .body = dump(body)};
}

std::string after_hash(const std::string& path) {
  return path.substr(path.find('#') + 1);
}

void copy_database(sqlite3* from, sqlite3* to) {
  sqlite3_backup* backup = sqlite3_backup_init(to, "main", from, "main");
  require(backup != nullptr && sqlite3_backup_step(backup, -1) == SQLITE_DONE, "the database can be copied");
  sqlite3_backup_finish(backup);
}

}  // namespace

http::Request request_of(std::string_view text) {
  const std::size_t gap = text.find("\n\n");
  net::BeastRequest head;
  for (bool first = true; const std::string_view line : split(text.substr(0, gap), '\n')) {
    const std::size_t space = line.find(' ');
    const std::string_view rest = space == npos ? "" : line.substr(space + 1);
    if (std::exchange(first, false)) {
      head.method_string(line.substr(0, space));
      head.target(rest);
    } else {
      head.insert(line.substr(0, line.find(':')), rest);
    }
  }
  static const http::Settings settings{.trusted_proxies = http::loopback_networks()};
  http::Request request = net::without_body(head, http::parse_address("::1").value(), settings);
  request.body = gap == npos ? "" : text.substr(gap + 2);
  request.unlimited = true;
  return request;
}

Server::TemporaryFolder::TemporaryFolder()
    : path(std::filesystem::temp_directory_path() / fmt::format("tickhall-fuzz-{}", getpid())) {}

Server::TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path, ignored);
}

Server::Server() : parts_(settings_in(folder_.path), {&shard_}) {
  parts_.database.guard_writes([this](storage::Connection& /*sql*/) { written_ = true; });
  shard_.start([] {});
  add_players();
  add_levels();
  add_result();
  add_the_rest();
  begin_sign_on();
  copy_database(database_.get(), at_start_.get());
}

http::Response Server::answer(http::Request& request) {
  http::check_origin(request, parts_.settings.http);
  const http::Route& route = parts_.router->find(request);
  if (route.check) route.check(request);
  http::Response response = route.handler(request);
  while (response.next_turn) response = std::exchange(response.next_turn, nullptr)();
  return response;
}

void Server::reset() {
  if (written_.exchange(false)) copy_database(at_start_.get(), database_.get());
}

Server::Sqlite Server::open(const std::filesystem::path& file) {
  sqlite3* database = nullptr;
  require(sqlite3_open(file.c_str(), &database) == SQLITE_OK, "the database opens");
  sqlite3_exec(database, "PRAGMA synchronous = OFF; PRAGMA busy_timeout = 10000", nullptr, nullptr, nullptr);
  return {database, sqlite3_close};
}

Json Server::post(std::string_view path, std::string_view body, std::string_view token) {
  const std::string login = token.empty() ? "" : fmt::format("\nauthorization: Bearer {}", token);
  http::Request request = request_of(with_ids(fmt::format("POST /api/v1{}{}\n\n{}", path, login, body)));
  const http::Response response = answer(request);
  return response.body.empty() ? Json() : Json::parse(response.body);
}

void Server::add_players() {
  const Json anna = post("/accounts", R"({"name":"Anna","password":"correct horse battery"})", "");
  const Json ben = post("/accounts", R"({"name":"Ben","password":"correct horse battery"})", "");
  ids_ = {{"$TOKEN", anna.at("token")},
          {"$PLAYER", anna.at("player").at("id")},
          {"$OTHER_TOKEN", ben.at("token")},
          {"$BEN", ben.at("player").at("id")},
          {"$RECOVERY", ben.at("recovery_code")},
          {"$GUEST_TOKEN", post("/guests", "", "").at("token")},
          {"$ADMIN_LINK", after_hash(admin::make_first_admin_link(parts_.database, true).value_or(""))}};
  parts_.database.write([](storage::Connection& sql) { sql.send("UPDATE players SET admin = 1 WHERE name = 'Anna'"); });
  ids_["$BOT"] = post("/me/bots", R"({"name":"Rusty"})").at("player").at("id");
  ids_["$LOGIN_LINK"] = after_hash(post("/admin/players/$BEN/login-link").at("path"));
}

void Server::add_levels() {
  const std::string level = "#######\n#@ $ .#\n#######\n";
  const Json upload = post("/levels?game=sokoban", level);
  ids_["$UPLOAD"] = upload.at("collection");
  ids_["$LEVEL"] = upload.at("variants").at(0).at("id");
  post("/me/solutions/import?game=sokoban", level + "Solution: rRR");
  ids_["$PUBLISHED"] = post("/catalogue/sokoban", R"({"variant":"$LEVEL","title":"Lane"})").at("level").at("variant");
  ids_["$COLLECTION"] = post("/admin/sokoban/collections?name=Lanes", "######\n#@$ .#\n######").at("collection");
}

void Server::add_result() {
  std::string lines = R"({"type":"start","game":"2048","variant":"classic"})";
  for (const char* way : {"left", "down", "right", "up", "left", "down", "right", "up"}) {
    lines += '\n' + dump({{"type", "input"}, {"match", ""}, {"n", 1}, {"action", {{"kind", "move"}, {"to", way}}}});
  }
  matches::Batch batch = record(lines).value().batch;
  ids_["$MATCH"] = batch.headers.at(0).id = batch.progress.at(0).match = random_id();
  batch.headers.at(0).players = {{ids_.at("$PLAYER"), "Anna", PlayerKind::account}};
  parts_.archive.save(batch);
}

void Server::add_the_rest() {
  const Json group = post("/groups", R"({"name":"Class"})").at("group");
  ids_["$GROUP"] = group.at("id");
  ids_["$JOIN_CODE"] = group.at("code");
  const Json cards = post("/groups/$GROUP/accounts", R"({"names":[{"name":"Cleo"}]})").at("cards");
  ids_["$PUPIL"] = cards.at(0).at("player").at("id");
  Json plan = {{"name", "Cup"}, {"format", "best"}, {"game", "2048"}, {"variants", {"classic"}}};
  plan["ends_at"] = to_iso_8601(current_moment() + std::chrono::days(1));
  const Json cup = post("/tournaments", dump(plan)).at("tournament");
  ids_["$CUP"] = cup.at("id");
  ids_["$ENTRY_CODE"] = cup.at("code");
  plan.update({{"format", "rounds"}, {"game", "snake"}, {"variants", {"arena"}}});
  ids_["$ROUNDS"] = post("/tournaments", dump(plan)).at("tournament").at("id");
  ids_["$INVITE"] = post("/admin/invites").at("id");
  ids_["$PROJECTOR"] = post("/admin/projectors").at("id");
  post("/reports", R"({"kind":"name","subject":"$BEN"})");
  ids_["$REPORT"] = parts_.database.read([](auto& sql) { return sql.text_or_empty("SELECT id FROM reports"); });
}

void Server::begin_sign_on() {
  answer_calls_with([this](const outgoing::Call& call) { return provide(call, ids_["$NONCE"]); });
  http::Request request = request_of("POST /api/v1/sign-ons\nhost: hall\n\n{}");
  const http::Response response = answer(request);
  const Json begun = Json::parse(response.body);
  ids_["$STATE"] = begun.at("state");
  ids_["$NONCE"] = http::parse_target(begun.at("url").get<std::string>()).query.at("nonce");
  for (const auto& [name, value] : response.headers) {
    if (name == "Set-Cookie") ids_["$SIGN_ON_COOKIE"] = value.substr(0, value.find(';'));
  }
}

}  // namespace tickhall::fuzz
