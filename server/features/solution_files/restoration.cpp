#include "features/solution_files/restoration.hpp"

#include <deque>

#include "archive/finished_matches.hpp"
#include "features/library/levels.hpp"
#include "matches/log/timeline.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/files.hpp"
#include "support/crypto.hpp"

namespace tickhall::solution_files {
namespace {

constexpr std::chrono::seconds most_time_played(20);
/// Other results wait for a transaction.
constexpr std::size_t most_in_a_batch = 20;

/// Gives the actions a tick apart, and answers each job at once. Throws the game's Refusal.
matches::Progress play(const matches::Header& header, const std::vector<std::string>& actions) {
  matches::Timeline timeline(header);
  const games::Simulation& simulation = timeline.simulation();
  for (std::int64_t n = 1; const std::string& action : actions) {
    timeline.apply(0, n++, Fields::parse(action));
    timeline.advance_to(timeline.tick() + 1);
    if (simulation.job_wanted() == games::no_job) continue;
    timeline.answer(Fields::parse(simulation.job().work({})));
    timeline.advance_to(timeline.tick() + 1);
  }
  return {.match = header.id,
          .tick = timeline.tick(),
          .log = timeline.take_log(),
          .entries = timeline.entries(),
          .outcome = simulation.over() ? std::optional(timeline.outcome()) : std::nullopt};
}

}  // namespace

Restoration::Restoration(SolutionFiles& feature, const http::Request& request, const games::Game& game)
    : feature_(&feature),
      request_(&request),
      game_(&game),
      player_(login_of(request, feature.library.players).player),
      file_(game.solution_files->read(request.body, request.target.query)) {
  if (file_.solutions.size() > games::most_solutions) {
    throw Refusal(errors::too_large, messages::too_many_solutions({.most = games::most_solutions}));
  }
  storage::Database& database = feature.library.database;
  destinations_ = find_destinations(database, game, player_.id, file_, query(request, "name").value_or(""));
  std::vector<Key> keys;
  keys.reserve(file_.solutions.size());
  for (const games::FiledSolution& filed : file_.solutions) {
    keys.push_back(filed.fault ? Key() : Key(file_.levels.at(filed.level).records, filed.code));
  }
  known_ = database.read([&](storage::Connection& sql) { return known_among(sql, keys); });
}

const std::string& Restoration::records_of(std::size_t solution) const {
  return file_.levels.at(file_.solutions.at(solution).level).records;
}

std::vector<bool> Restoration::known_among(storage::Connection& sql, const std::vector<Key>& solutions) const {
  std::deque<std::string> hashes;
  std::vector<storage::Parameter> keys;
  for (const auto& [records, code] : solutions) {
    keys.insert(keys.end(), {player_.id, game_->id, records, hashes.emplace_back(digest(code))});
  }
  std::vector<bool> known;
  for (const storage::Rows& rows : sql.run_for_each(
           "SELECT 1 FROM solutions WHERE player_id = $1 AND game = $2 AND records = $3 AND code_hash = $4", 4, keys)) {
    known.push_back(!rows.empty());
  }
  return known;
}

bool Restoration::work_until(Clock::time_point deadline) {
  const auto more = [this] { return fates_.size() < file_.solutions.size(); };
  while (more() && played_.size() < most_in_a_batch) {
    const Clock::time_point start = Clock::now();
    fates_.push_back(take(fates_.size()));
    time_played_ += Clock::now() - start;
    if (Clock::now() >= deadline) break;
  }
  if (!played_.empty() && (played_.size() == most_in_a_batch || !more())) store_played();
  return more();
}

Restoration::Fate Restoration::take(std::size_t solution) {
  const games::FiledSolution& filed = file_.solutions.at(solution);
  if (filed.fault) return {"wrong", filed.fault};
  Destination& destination = destinations_.of_records.at(records_of(solution));
  const Key key(records_of(solution), filed.code);
  try {
    if (known_[solution] || proved_.contains(key)) {
      if (!destination.variant.secret) keep_level(destination);
      return {"known"};
    }
    if (at_limit_ || time_played_ > most_time_played) return {"skipped", messages::solution_not_reached()};
    if (destination.upload && destination.variant.secret) learn_secret(destination, filed.code);
    matches::Header header = matches::new_header(random_id(), *game_, destination.variant, 1, games::Purpose::restored);
    header.players = {player_};
    matches::Progress progress = play(header, game_->solution_files->actions_for(filed.code));
    if (!progress.outcome || progress.outcome->seats.at(0).solution.empty()) {
      return {"wrong", messages::solution_judged_wrong()};
    }
    count_storage(header.setup.size() + progress.log.size() + filed.code.size());
    keep_level(destination);
    proved_.insert(key);
    played_.push_back(solution);
    batch_.headers.push_back(std::move(header));
    batch_.progress.push_back(std::move(progress));
    return {"known"};  // Until store_played() finds that no other request has stored it meanwhile.
  } catch (const http::TryLater&) {
    at_limit_ = true;
    return {"skipped", messages::solution_not_reached()};
  } catch (const Refusal& refusal) {
    return {refusal.code() == errors::too_many_uploads ? "skipped" : "wrong", refusal.message()};
  }
}

void Restoration::keep_level(const Destination& destination) {
  if (!destination.upload || kept_uploads_.contains(*destination.upload)) return;
  const library::Upload& upload = destinations_.uploads.at(*destination.upload);
  count_storage(upload.bytes);
  feature_->library.database.write(
      [&](storage::Connection& sql) { library::add_upload(sql, {player_.id, game_->id}, upload); });
  kept_uploads_.insert(*destination.upload);
}

/// Only a solution can tell the secret of a level that the server lacks. If it has the level, its own secret holds.
void Restoration::learn_secret(Destination& destination, const std::string& code) {
  library::Upload& upload = destinations_.uploads.at(destination.upload.value_or(0));
  upload = library::upload_of(game_->read_levels(code, {}), "");
  keep_level(destination);
  destination = {library::variant_of(feature_->library.database, *game_, upload.variants.at(0).id)};
}

/// Each match holds its whole level, so a small file can stand for much. That counts as files, as an upload does.
void Restoration::count_storage(std::size_t bytes) {
  using library::bytes_a_file;
  for (uncounted_bytes_ += bytes; uncounted_bytes_ >= bytes_a_file; uncounted_bytes_ -= bytes_a_file) {
    http::Attempt(*request_).count(feature_->library.files);
  }
}

void Restoration::store_played() {
  // Its player may have been banned, merged or deleted meanwhile.
  login_of(*request_, feature_->library.players);
  std::vector<Key> keys;
  for (std::size_t index = 0; const matches::Progress& progress : batch_.progress) {
    if (progress.outcome) keys.emplace_back(records_of(played_[index++]), progress.outcome->seats.at(0).solution);
  }
  std::vector<std::size_t> fresh;
  std::vector<Result> results = feature_->library.database.write([&](storage::Connection& sql) {
    const std::vector<bool> known = known_among(sql, keys);
    matches::Batch batch;
    fresh.clear();
    for (std::size_t index = 0; index < played_.size(); ++index) {
      if (known[index]) continue;
      fresh.push_back(played_[index]);
      batch.headers.push_back(batch_.headers[index]);
      batch.progress.push_back(batch_.progress[index]);
    }
    return archive::store_finished(sql, batch.headers, batch.progress,
                                   std::bind_front(&Feature::on_result, &feature_->all_features));
  });
  for (std::size_t index = 0; index < results.size(); ++index) {
    if (!results[index].unranked) feature_->all_features.after_result(results[index]);
    fates_.at(fresh.at(index)) = {.outcome = "restored", .result = std::move(results[index])};
  }
  played_.clear();
  batch_ = {};
}

std::string Restoration::report() const {
  Json list = Json::array();
  for (std::size_t index = 0; const auto& [outcome, why, result] : fates_) {
    Json& entry = list.emplace_back(why ? describe(*why) : Json::object());
    entry.update({{"line", file_.solutions[index].line}, {"outcome", outcome}});
    if (!why) {
      const games::Variant& variant = destinations_.of_records.at(records_of(index)).variant;
      entry["variant"] = variant.id;
      if (!variant.title.empty()) entry["title"] = variant.title;
    }
    if (result) entry.update({{"match", result->match}, {"measures", result->seats.at(0).measures}});
    if (result && result->unranked) entry["unranked"] = *result->unranked;
    ++index;
  }
  return dump({{"solutions", std::move(list)}});
}

}  // namespace tickhall::solution_files
