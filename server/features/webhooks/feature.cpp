#include "features/webhooks/feature.hpp"

#include "features/webhooks/records.hpp"
#include "support/crypto.hpp"
#include "support/log.hpp"

namespace tickhall::webhooks {
namespace {

using storage::Connection;

/// By this row announce() knows whether to queue. Another URL does not inherit the wait that the last one asked for.
void store_webhook(storage::Database& database, const std::optional<std::string>& url) {
  const std::string hash = url ? digest(*url) : "";
  if (hash == database.read([](Connection& sql) { return sql.text_or_empty("SELECT url_hash FROM webhook"); })) return;
  database.write([&](Connection& sql) {
    sql.send("DELETE FROM webhook");
    if (url) sql.send("INSERT INTO webhook (url_hash, not_before) VALUES ($1, 0)", {hash});
  });
}

Sweep unposted_announcements() {
  return {std::chrono::days(7),
          R"(SELECT id AS number, '' AS text,
               CASE WHEN created_at < $1 OR id <= (SELECT max(id) FROM announcements) - 10000 THEN 1 ELSE 0 END AS due
             FROM announcements WHERE (id, '') > ($2, $3) ORDER BY id LIMIT 500)",
          [](Connection& sql, const SweepKey& key, Moment /*now*/) {
            log::warning("An announcement has waited too long for the webhook, and is dropped.");
            sql.send("DELETE FROM announcements WHERE id = $1", {key.number});
            return false;
          }};
}

}  // namespace

Webhooks::Webhooks(storage::Database& database, const http::Settings& settings, const std::optional<std::string>& url) {
  store_webhook(database, url);
  if (url) sender.emplace(database, *url, settings.public_origin);
}

std::vector<Chore> Webhooks::chores() {
  if (!sender) return {};
  return {{"post to the webhook", Chore::Who::the_leader, {}, [this] { sender->keep_posting(); }}};
}

std::vector<Sweep> Webhooks::sweeps() {
  return {unposted_announcements()};
}

void Webhooks::on_result(Connection& sql, const archive::NewResult& stored) {
  if (sender) announce_any_record(sql, stored);
}

}  // namespace tickhall::webhooks
