#include "roles.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace tickhall::bench {
namespace {

constexpr std::chrono::seconds longest_silence{1};
// As in client-web/src/net/socket.ts.
constexpr std::chrono::milliseconds alive_after{250};
constexpr std::chrono::seconds ping_every{4};

class Pilot : public Role {
 public:
  Pilot(Stage& stage, bool featured) : stage_(&stage), run_(&stage.runs.emplace_back()), featured_(featured) {}

  void act(const Link& link, Clock::time_point due) override {
    if (!std::exchange(match_.asked_for, true)) {
      heard_at_ = sent_at_ = due;
      return start(link);
    }
    if (is_kept_waiting(due)) ++stage_->tally.silences;
    if (!match_.moving || (!featured_ && match_.turns_sent == match_.turns_planned)) return;

    const std::string_view to = clockwise.at(static_cast<std::size_t>(match_.turns_sent++) % clockwise.size());
    match_.awaited.push_back(due);
    link.send(stage_->dialect->turn(match_.id, match_.turns_sent, match_.tick + 1, to));
    sent_at_ = due;
  }

  std::optional<Clock::time_point> keep_alive(const Link& link, Clock::time_point due) override {
    if (due >= sent_at_ + alive_after) {
      // A page also asks a server that has been quiet for as long, as it is in a countdown.
      const bool pings = due >= pinged_at_ + ping_every || !match_.moving;
      link.send(pings ? stage_->dialect->ping() : stage_->dialect->alive());
      if (pings) pinged_at_ = due;
      sent_at_ = due;
    }
    return sent_at_ + alive_after;
  }

  void hear(const News& news, Clock::time_point now) override {
    if (news.kind == News::Kind::joined) join(news.match);
    if (news.kind == News::Kind::frame) see(news, now);
    if (news.kind == News::Kind::result) {
      ++stage_->tally.results;
      match_ = {};
      if (featured_) stage_->featured_frames.clear();  // Only a stall that bunches its turns ends it.
    }
    if (news.kind != News::Kind::other) heard_at_ = now;
  }

  [[nodiscard]] bool settled() const override { return has_moved_; }

 private:
  virtual void start(const Link& link) { link.send(stage_->dialect->start()); }

  struct Match {
    bool asked_for = false;
    std::string id;
    std::int64_t tick = 0;
    bool moving = false;
    std::int64_t turns_planned = 0;
    std::int64_t turns_sent = 0;
    /// When each input that is not yet acknowledged was due.
    std::vector<Clock::time_point> awaited;
  };

  [[nodiscard]] bool is_kept_waiting(Clock::time_point now) const {
    const bool counting_down = !match_.id.empty() && match_.tick == 0;
    const std::chrono::seconds countdown(counting_down ? 3 : 0);
    const bool unanswered = !match_.awaited.empty() && now - match_.awaited.front() > longest_silence;
    return unanswered || now - heard_at_ > longest_silence + countdown;
  }

  void join(std::string_view match) {
    match_.id = run_->match = stage_->newest_match = match;
    if (featured_) stage_->featured_match = match;
    const auto draw = [this](int least, int most) {
      return std::uniform_int_distribution(least, most)(stage_->random);
    };
    // A first match is what remains of a longer one, so that matches end at a steady rate from the start.
    match_.turns_planned = has_moved_ ? draw(10, 110) : draw(0, std::max(draw(10, 110), draw(10, 110)));
  }

  void see(const News& frame, Clock::time_point now) {
    if (match_.id.empty()) return;  // Colyseus patches in a last move after the result.
    Tally& tally = stage_->tally;
    const std::int64_t tick = frame.tick.value_or(match_.tick);
    if (match_.moving) tally.count_frame(tick - match_.tick, now - heard_at_);
    match_.tick = tick;
    match_.moving = frame.moving.value_or(match_.moving);
    has_moved_ = has_moved_ || match_.moving;
    run_->latest = {tick, now};
    if (featured_) stage_->featured_frames.push_back(run_->latest);

    while (!match_.awaited.empty() && match_.turns_sent - std::ssize(match_.awaited) < frame.ack) {
      tally.answer_times.push_back(now - match_.awaited.front());
      match_.awaited.erase(match_.awaited.begin());
    }
  }

  Stage* stage_;
  Stage::Run* run_;
  bool featured_;
  bool has_moved_ = false;
  Clock::time_point heard_at_;
  Clock::time_point sent_at_;
  Clock::time_point pinged_at_;
  Match match_;
};

class Commuter final : public Pilot {
 public:
  explicit Commuter(Stage& stage) : Pilot(stage, false), stage_(&stage) {}

  void act(const Link& link, Clock::time_point due) override {
    if (home_ && !joining_ && home_->readable()) go_on_starting(link);
    Pilot::act(link, due);
  }

  void hear(const News& news, Clock::time_point now) override {
    if (news.kind == News::Kind::joined) home_.reset();
    Pilot::hear(news, now);
  }

 private:
  void start(const Link& link) override {
    home_.emplace(stage_->home_port, link);
    joining_ = false;
  }

  void go_on_starting(const Link& link) {
    const bool was_open = home_->open();
    home_->read([&](const News& news) {
      if (news.kind != News::Kind::joined) return;
      link.send(fmt::format(R"({{"type":"join","match":"{}"}})", news.match));
      joining_ = true;
    });
    if (!was_open && home_->open()) home_->send(stage_->dialect->start());
  }

  Stage* stage_;
  std::optional<Link> home_;
  bool joining_ = false;
};

class Follower final : public Role {
 public:
  explicit Follower(Stage& stage) : stage_(&stage), run_(&stage.runs.at(stage.followers++)) {}

  void act(const Link& link, Clock::time_point /*due*/) override {
    if (std::exchange(match_, run_->match) == run_->match) return;
    link.send(fmt::format(R"({{"type":"watch","match":"{}"}})", match_));
  }

  void hear(const News& news, Clock::time_point now) override {
    if (news.kind != News::Kind::frame) return;
    has_seen_ = true;
    if (!news.moving.value_or(false)) return;
    const bool came_first = news.tick > run_->latest.tick;
    stage_->tally.delays.push_back(came_first ? Clock::duration() : now - run_->latest.at);
  }

  [[nodiscard]] bool settled() const override { return has_seen_; }

 private:
  Stage* stage_;
  const Stage::Run* run_;
  std::string match_;
  bool has_seen_ = false;
};

class Spectator final : public Role {
 public:
  explicit Spectator(Stage& stage) : stage_(&stage), of_featured_(!stage.churning) {}

  void act(const Link& link, Clock::time_point due) override {
    note_staleness(due);
    if (of_featured_ && !tick_) ++stage_->tally.silences;
    if (std::exchange(asked_, true)) return;
    link.send(fmt::format(R"({{"type":"watch","match":"{}"}})",
                          of_featured_ ? stage_->featured_match : stage_->newest_match));
  }

  void hear(const News& news, Clock::time_point now) override {
    if (news.kind == News::Kind::result) {
      asked_ = false;
      tick_.reset();
    }
    if (news.kind != News::Kind::frame) return;
    note_staleness(now);
    tick_ = news.tick;
  }

  [[nodiscard]] bool settled() const override { return tick_.has_value(); }

 private:
  void note_staleness(Clock::time_point now) {
    if (!of_featured_ || !tick_) return;
    const auto first_unseen = std::ranges::upper_bound(stage_->featured_frames, *tick_, {}, &Stage::Shown::tick);
    if (first_unseen == stage_->featured_frames.end()) return;
    stage_->tally.stalest = std::max(stage_->tally.stalest, now - first_unseen->at);
  }

  Stage* stage_;
  bool of_featured_;
  bool asked_ = false;
  std::optional<std::int64_t> tick_;
};

class Idler final : public Role {
 public:
  explicit Idler(Stage& stage) : stage_(&stage) {}

  void act(const Link& link, Clock::time_point /*due*/) override {
    if (!stage_->puzzles_wanted || std::exchange(asked_, true)) return;
    constexpr std::array<std::array<std::string_view, 2>, 4> puzzles{
        {{"2048", "classic"}, {"hanoi", "discs-5"}, {"sokoban", "locking.1"}, {"manufactoria", "no-red"}}};
    const auto [game, variant] = puzzles.at(stage_->random() % puzzles.size());
    link.send(fmt::format(R"({{"type":"start","game":"{}","variant":"{}"}})", game, variant));
  }

  void hear(const News& news, Clock::time_point /*now*/) override { seated_ |= news.kind == News::Kind::frame; }

  [[nodiscard]] bool settled() const override { return seated_ || !stage_->puzzles_wanted; }

 private:
  Stage* stage_;
  bool asked_ = false;
  bool seated_ = false;
};

}  // namespace

std::unique_ptr<Role> make_pilot(Stage& stage, bool featured) {
  return std::make_unique<Pilot>(stage, featured);
}

std::unique_ptr<Role> make_commuter(Stage& stage) {
  return std::make_unique<Commuter>(stage);
}

std::unique_ptr<Role> make_follower(Stage& stage) {
  return std::make_unique<Follower>(stage);
}

std::unique_ptr<Role> make_spectator(Stage& stage) {
  return std::make_unique<Spectator>(stage);
}

std::unique_ptr<Role> make_idler(Stage& stage) {
  return std::make_unique<Idler>(stage);
}

}  // namespace tickhall::bench
