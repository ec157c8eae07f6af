#pragma once

// The real engine with no thread, clock, socket or database: a test says when each tick and each task runs.

#include <deque>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "games/registry.hpp"
#include "matches/hosting/shards.hpp"
#include "protocol/json.hpp"

namespace tickhall::tests {

class ManualQueue final : public Loop, public Workers {
 public:
  void post(Task task) override {
    if (std::exchange(short_of_memory_, false)) throw std::bad_alloc();
    tasks_.push_back(std::move(task));
  }
  bool submit(Task task) override {
    if (!full_) post(std::move(task));
    return !full_;
  }

  void set_full(bool full) { full_ = full; }
  void fail_next_post() { short_of_memory_ = true; }

  bool run_one() {
    if (tasks_.empty()) return false;
    const Task task = std::move(tasks_.front());
    tasks_.pop_front();
    task();
    return true;
  }

  [[nodiscard]] std::size_t size() const { return tasks_.size(); }

 private:
  std::deque<Task> tasks_;
  bool full_ = false;
  bool short_of_memory_ = false;
};

class MemoryStore final : public matches::Store {
 public:
  matches::SaveReport save(const matches::Batch& batch) override {
    if (broken_) throw std::runtime_error("the disk is full");
    ++saves_;
    matches::SaveReport saved;
    for (const matches::Header& header : batch.headers) matches_[header.id].header = header;
    for (const matches::Progress& progress : batch.progress) {
      matches::StoredMatch& match = matches_.at(progress.match);
      std::string& log = logs_[progress.match];
      match.tick = progress.tick;
      log += (log.empty() || progress.log.empty() ? "" : ",") + progress.log;
      if (!progress.outcome) continue;
      if (match.result) throw std::logic_error("a second result for one match");
      const matches::Header& header = match.header;
      match.result = {header.id, header.game, header.variant, progress.outcome->unranked, {}};
      for (const games::SeatOutcome& seat : progress.outcome->seats) {
        match.result->seats.push_back({header.players.at(match.result->seats.size()), seat.measures, seat.rank});
      }
      saved.results.push_back(*match.result);
    }
    return saved;
  }

  std::optional<matches::StoredMatch> find(const MatchId& match) override {
    return matches_.contains(match) ? std::optional(matches_.at(match)) : std::nullopt;
  }

  matches::LogPiece log_after(const MatchId& match, std::int64_t /*entries*/) override { return {logs_[match]}; }

  matches::StoredMatch& at(const MatchId& match) { return matches_.at(match); }
  void set_broken(bool broken) { broken_ = broken; }
  [[nodiscard]] int saves() const { return saves_; }

 private:
  std::map<MatchId, matches::StoredMatch> matches_;
  std::map<MatchId, std::string> logs_;
  bool broken_ = false;
  int saves_ = 0;
};

/// A socket that keeps what it is sent.
class FakeClient final : public matches::Viewer, public std::enable_shared_from_this<FakeClient> {
 public:
  FakeClient(matches::Shard& shard, const std::string& player)
      : shard_(&shard), player_(player.empty() ? nullptr : std::make_shared<const Player>(Player{player, player})) {}

  void send(protocol::Encoded message) override {
    if (std::exchange(throws_, false)) throw std::logic_error("on purpose");
    received_.push_back(std::move(message));
  }
  void send_frame(const MatchId& /*match*/, protocol::Encoded frame) override { send(frame); }

  void connect() { id_ = shard_->audiences().attach(shared_from_this()); }
  void disconnect() { shard_->audiences().detach(id_); }

  MatchId start(const std::string& game, const std::string& variant = "classic") {
    shard_->start(id_, player_, games::game_of(game), games::variant_of(games::game_of(game), variant));
    return last("joined").at("match");
  }

  void ask(const MatchId& match, protocol::Command command) {
    const bool early = early_answers_ && std::holds_alternative<protocol::Input>(command);
    shard_->send({id_, player_, match, std::move(command), early});
  }

  void input(const MatchId& match, std::int64_t n, const Json& action, Tick tick = 0) {
    ask(match, protocol::Input{n, tick, Fields::parse(dump(action)), dump(action).size()});
  }

  [[nodiscard]] std::vector<Json> all(const std::string& type) const {
    std::vector<Json> found;
    for (const protocol::Encoded& text : received_) {
      if (Json message = Json::parse(*text); message.at("type") == type) found.push_back(std::move(message));
    }
    return found;
  }

  /// Null if there is none.
  [[nodiscard]] Json last(const std::string& type) const {
    const std::vector<Json> found = all(type);
    return found.empty() ? Json() : found.back();
  }

  [[nodiscard]] Json state() const { return last("frame").at("state"); }
  [[nodiscard]] const std::vector<protocol::Encoded>& received() const { return received_; }
  void throw_at_next_message() { throws_ = true; }
  void want_early_answers() { early_answers_ = true; }
  void forget() { received_.clear(); }

 private:
  matches::Shard* shard_;
  std::shared_ptr<const Player> player_;
  matches::ViewerId id_;
  std::vector<protocol::Encoded> received_;
  bool throws_ = false;
  bool early_answers_ = false;
};

/// Two shards. Destroying it is a crash: only the store is left.
class FakeEngine {
 public:
  explicit FakeEngine(matches::Store& store)
      : engine_({&loop(0), &loop(1)}, {&store, &workers_, &workers_, {&jobs_, &jobs_, &jobs_, &job_shares_}}) {}

  /// Without a login if `player` is empty.
  FakeClient& connect(const std::string& player, matches::ShardIndex shard = 0) {
    clients_.push_back(std::make_shared<FakeClient>(engine_.shard(shard), player));
    clients_.back()->connect();
    return *clients_.back();
  }

  /// An empty one on shard 0.
  MatchId open_lobby(const std::string& game, const std::string& variant, std::size_t seats, bool quick = false) {
    const games::Game& rules = games::game_of(game);
    matches::Header header = matches::new_header(shard().new_id(), rules, games::variant_of(rules, variant), seats);
    header.quick = quick;
    runner().open(header);
    return header.id;
  }

  /// Connects, and joins the match.
  FakeClient& enter(const std::string& player, const MatchId& match, matches::ShardIndex shard = 0) {
    FakeClient& client = connect(player, shard);
    client.ask(match, protocol::Join{});
    settle();
    return client;
  }

  /// Runs every task that waits, and those that they make.
  void settle() {
    while (loop(0).run_one() || loop(1).run_one() || workers_.run_one() || (!jobs_held_ && jobs_.run_one())) {
    }
  }

  void run(Tick ticks) {
    settle();
    for (; ticks > 0; --ticks) {
      runner(0).tick();
      runner(1).tick();
      settle();
    }
  }

  matches::Shards& all() { return engine_; }
  matches::Shard& shard() { return engine_.shard(0); }
  matches::MatchRunner& runner(matches::ShardIndex shard = 0) { return engine_.shard(shard).runner(); }
  ManualQueue& loop(matches::ShardIndex shard) { return loops_.at(shard); }

  ManualQueue& workers() { return workers_; }

  /// The pool of games' jobs. While they are held, only the test runs them.
  ManualQueue& jobs() { return jobs_; }
  void hold_jobs(bool held) { jobs_held_ = held; }

 private:
  std::array<ManualQueue, 2> loops_;
  ManualQueue workers_;
  ManualQueue jobs_;
  bool jobs_held_ = false;
  Quota job_shares_{Quota::unlimited, 2};
  matches::Shards engine_;
  std::vector<std::shared_ptr<FakeClient>> clients_;
};

}  // namespace tickhall::tests
