#include "features/words/feature.hpp"

#include "features/accounts/names.hpp"
#include "features/admin/admins.hpp"
#include "features/admin/log.hpp"
#include "protocol/fields.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/names.hpp"
#include "text/word_search.hpp"

namespace tickhall::words {
namespace {

using namespace http;
using storage::Connection;

constexpr int longest_word = 40;
constexpr std::int64_t most_words = 500;

Response list_words(Words& feature, const Request& request) {
  admin::admin_of(request, feature.players);
  const storage::Rows rows = feature.database.read(
      [](Connection& sql) { return sql.run("SELECT word, allowed FROM word_rules ORDER BY folded"); });
  Json words = Json::array();
  for (const storage::Row& row : rows) {
    words.push_back({{"word", row.text("word")}, {"allowed", row.flag("allowed")}});
  }
  return json_response(200, {{"words", words}});
}

Response add_word(Words& feature, const Request& request) {
  const PlayerId actor = admin::admin_of(request, feature.players).player.id;
  const Fields body = Fields::parse(request.body);
  const std::string word = accounts::tidy_title(body.text("word"), longest_word);
  const bool allowed = body.flag_or("allowed", false);
  const std::string folded = text::folded_word(word);
  if (folded.empty()) throw Refusal(errors::bad_name, messages::word_without_letters());
  feature.database.write([&](Connection& sql) {
    if (sql.integer("SELECT count(*) FROM word_rules WHERE folded <> $1", {folded}) >= most_words) {
      throw Refusal(errors::bad_request, messages::too_many_words({.most = most_words}));
    }
    sql.send(R"(INSERT INTO word_rules (folded, word, allowed) VALUES ($1, $2, $3)
                ON CONFLICT (folded) DO UPDATE SET word = $2, allowed = $3)",
             {folded, word, allowed});
    admin::log_act(sql, actor, allowed ? "allow_word" : "refuse_word", "", word);
  });
  return json_response(201, {{"word", word}, {"allowed", allowed}});
}

Response delete_word(Words& feature, const Request& request) {
  const PlayerId actor = admin::admin_of(request, feature.players).player.id;
  const std::string word = accounts::tidy_title(request.parameters.at(0), longest_word);
  const std::string folded = text::folded_word(word);
  feature.database.write([&](Connection& sql) {
    // By its spelling too, since another ICU may have folded it.
    const auto rows = sql.run("DELETE FROM word_rules WHERE folded = $1 OR word = $2 RETURNING word", {folded, word});
    if (rows.empty()) throw Refusal(errors::not_found, messages::unknown_word({.word = word}));
    admin::log_act(sql, actor, "delete_word", "", rows[0].text());
  });
  return {.status = 204};
}

}  // namespace

std::vector<Route> Words::routes() {
  return {
      {"GET", "/admin/words", Pool::reads, with(*this, list_words)},
      {"POST", "/admin/words", Pool::writes, with(*this, add_word)},
      {"DELETE", "/admin/words/{word}", Pool::writes, with(*this, delete_word)},
  };
}

}  // namespace tickhall::words
