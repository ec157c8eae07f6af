#include "features/webhooks/sender.hpp"

#include <algorithm>
#include <charconv>

#include "outgoing/fetch.hpp"
#include "protocol/json.hpp"
#include "support/log.hpp"

namespace tickhall::webhooks {
namespace {

using std::chrono::milliseconds;
using storage::Connection;

/// Slack takes one post a second.
constexpr milliseconds shortest_wait = std::chrono::seconds(1);
constexpr milliseconds longest_back_off = std::chrono::minutes(5);
constexpr milliseconds longest_wait = std::chrono::days(1);

/// Zero unless the header is a number of seconds, which may have decimals.
milliseconds wait_in(const outgoing::Answer& answer, std::string_view header) {
  const auto found = answer.headers.find(header);
  if (found == answer.headers.end()) return {};
  double seconds = 0;
  std::from_chars(found->second.data(), std::to_address(found->second.end()), seconds);
  if (!(seconds > 0)) return {};
  const std::chrono::duration<double> asked(seconds);
  return asked < longest_wait ? std::chrono::ceil<milliseconds>(asked) : longest_wait;
}

/// A stored time further off than any wait is from a clock that was wrong.
bool is_due(Connection& sql) {
  const Moment now = current_moment();
  return sql.any(R"(SELECT 1 FROM webhook
                     WHERE (not_before <= $1 OR not_before > $2) AND EXISTS (SELECT 1 FROM announcements))",
                 {now, now + longest_wait});
}

/// With names in place of ids, so that a rename, a ban or a deletion holds for what is still queued.
std::vector<Piece> read_pieces(Connection& sql, const std::string& stored) {
  std::vector<Piece> pieces;
  for (const Json& each : read_json(stored)) {
    Piece& piece = pieces.emplace_back(Piece{each.at(0).get<Piece::Kind>(), each.at(1).get<std::string>()});
    if (piece.kind != Piece::Kind::player) continue;
    const storage::Rows rows = sql.run(
        "SELECT name, kind FROM players WHERE id = $1 AND standing IN ('account', 'guest', 'bot')", {piece.text});
    piece = rows.empty() ? words("Somebody") : typed(rows[0].text("name"));
    if (!rows.empty() && rows[0].text("kind") != "account") pieces.push_back(words(" (" + rows[0].text("kind") + ")"));
  }
  return pieces;
}

}  // namespace

milliseconds wait_asked_by(const outgoing::Answer& answer) {
  const auto remaining = answer.headers.find("x-ratelimit-remaining");
  const bool spent = remaining != answer.headers.end() && remaining->second == "0";
  return std::max({shortest_wait, wait_in(answer, "retry-after"),
                   spent ? wait_in(answer, "x-ratelimit-reset-after") : milliseconds()});
}

Sender::Sender(storage::Database& database, std::string url, std::optional<std::string> public_origin)
    : database_(&database), url_(std::move(url)), public_origin_(std::move(public_origin)) {}

Sender::~Sender() {
  stopping_ = true;  // The future then waits for its thread.
}

void Sender::keep_posting() {
  if (posting_.valid()) {
    if (posting_.wait_for(milliseconds()) != std::future_status::ready) return;
    posting_.get();
  }
  if (gone_ || std::chrono::steady_clock::now() < not_before_ || !database_->read(is_due)) return;
  posting_ = std::async(std::launch::async, [this] { post_next(); });
}

void Sender::post_next() {
  Post post;
  std::vector<std::int64_t> ids;
  database_->read([&](Connection& sql) {
    for (const storage::Row& row : sql.run("SELECT id, pieces, path FROM announcements ORDER BY id LIMIT 20")) {
      const std::string& path = row.text("path");
      const std::string link = public_origin_ && !path.empty() ? *public_origin_ + path : "";
      if (!post.add_line(read_pieces(sql, row.text("pieces")), link)) break;
      ids.push_back(row.integer("id"));
    }
  });
  if (ids.empty()) return;
  // If this server is killed meanwhile, the next still keeps its distance. And while the database takes no writes,
  // nothing is posted that could not be struck off.
  const auto store_wait = [](Connection& sql, milliseconds wait) {
    sql.send("UPDATE webhook SET not_before = $1", {current_moment() + wait});
  };
  database_->write([&](Connection& sql) { store_wait(sql, shortest_wait); });
  const Outcome outcome = send(post);
  not_before_ = std::chrono::steady_clock::now() + outcome.wait;
  database_->write([&](Connection& sql) {
    store_wait(sql, outcome.wait);
    if (!outcome.done) return;
    for (const std::int64_t id : ids) sql.send("DELETE FROM announcements WHERE id = $1", {id});
  });
}

Sender::Outcome Sender::send(const Post& post) {
  outgoing::Answer answer;
  try {
    answer = outgoing::fetch(post.call_to(url_), [this] { return stopping_.load(); });
  } catch (const outgoing::NoAnswer& failure) {
    if (!stopping_) log::warning("The webhook gave no answer, and will be tried again.", {{"why", failure.what()}});
    return {.wait = back_off()};
  }
  // Its body is not logged, since it may repeat the URL.
  const long status = answer.status;
  const milliseconds asked = wait_asked_by(answer);
  if (status == 408 || status == 429 || status >= 500) {
    const milliseconds wait = std::max(asked, back_off());
    log::warning("The webhook did not take a post, and will be tried again.",
                 {{"status", status}, {"wait_ms", wait.count()}});
    return {.wait = wait};
  }
  failures_ = 0;
  if (status == 400 || status == 413 || status == 422) {
    log::error("The webhook refused a post, which is dropped.", {{"status", status}});
  } else if (status >= 300) {
    log::error("The webhook is gone or its URL is wrong. Nothing is posted until the server starts again.",
               {{"status", status}});
    gone_ = true;
  }
  return {.done = !gone_, .wait = asked};
}

milliseconds Sender::back_off() {
  constexpr int most_doublings = 9;
  return std::min(shortest_wait * (1 << std::min(failures_++, most_doublings)), longest_back_off);
}

}  // namespace tickhall::webhooks
