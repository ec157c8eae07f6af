#include "royale.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace tickhall::bench {
namespace {

constexpr std::chrono::seconds longest_wait{1};

class Host final : public Role {
 public:
  explicit Host(Stage& stage) : stage_(&stage) {}

  void act(const Link& link, Clock::time_point /*due*/) override {
    if (std::exchange(asked_, true)) return;
    link.send(fmt::format(R"({{"type":"start","game":"snake","variant":"royale","seats":{},"host_plays":false}})",
                          stage_->royale_seats));
  }

  void hear(const News& news, Clock::time_point /*now*/) override {
    if (news.kind == News::Kind::joined) stage_->featured_match = news.match;
  }

  [[nodiscard]] bool settled() const override { return !stage_->featured_match.empty(); }

 private:
  Stage* stage_;
  bool asked_ = false;
};

class Contender final : public Role {
 public:
  explicit Contender(Stage& stage) : stage_(&stage), number_(stage.contenders++) {}

  void act(const Link& link, Clock::time_point due) override {
    constexpr std::int64_t turns_between_pings = 8;
    const std::string& match = stage_->featured_match;
    if (!std::exchange(asked_, true)) return link.send(fmt::format(R"({{"type":"join","match":"{}"}})", match));
    if (!moving_) return;
    if (due - (awaited_.empty() ? heard_at_ : awaited_.front()) > longest_wait) ++stage_->tally.silences;
    heading_ = (heading_ + 1) % clockwise.size();
    awaited_.push_back(due);
    link.send(stage_->dialect->turn(match, ++turns_, tick_ + 1, clockwise.at(heading_)));
    if (turns_ % turns_between_pings == 0) link.send(stage_->dialect->ping());
  }

  void hear(const News& news, Clock::time_point now) override {
    Tally& tally = stage_->tally;
    tally.contenders_bytes.resize(stage_->contenders);
    tally.contenders_bytes[number_] += static_cast<std::int64_t>(news.bytes);
    if (news.kind != News::Kind::frame) return;
    if (moving_) tally.count_frame(*news.tick - tick_, now - heard_at_);
    tick_ = *news.tick;
    heard_at_ = now;
    moving_ = *news.moving;
    if (news.dead && !std::exchange(dead_, true)) ++tally.deaths;
    if (turns_ == 0)
      heading_ = static_cast<std::size_t>(std::ranges::find(clockwise, news.heading) - clockwise.begin());
    for (; !awaited_.empty() && turns_ - std::ssize(awaited_) < news.ack; awaited_.pop_front()) {
      tally.answer_times.push_back(now - awaited_.front());
    }
  }

  [[nodiscard]] bool settled() const override { return moving_; }

 private:
  Stage* stage_;
  std::size_t number_;
  bool asked_ = false;
  bool moving_ = false;
  bool dead_ = false;
  std::size_t heading_ = 0;
  std::int64_t tick_ = 0;
  std::int64_t turns_ = 0;
  Clock::time_point heard_at_;
  /// When each input that is not yet acknowledged was due.
  std::deque<Clock::time_point> awaited_;
};

class Onlooker final : public Role {
 public:
  explicit Onlooker(Stage& stage) : stage_(&stage), number_(stage.onlookers++) {}

  void act(const Link& link, Clock::time_point due) override {
    constexpr std::size_t one_follows_in = 5;
    const std::string& match = stage_->featured_match;
    if (!std::exchange(asked_, true)) link.send(fmt::format(R"({{"type":"watch","match":"{}"}})", match));
    if (begun_ && number_ % one_follows_in == 0 && !std::exchange(follows_, true)) {
      link.send(fmt::format(R"({{"type":"watch","match":"{}","seat":{}}})", match, number_ % stage_->royale_seats));
    }
    if (moving_ && due - *heard_at_ > longest_wait) ++stage_->tally.silences;
  }

  void hear(const News& news, Clock::time_point now) override {
    if (news.kind == News::Kind::begun) begun_ = true;
    if (news.kind != News::Kind::frame) return;
    ++stage_->tally.onlookers_frames;
    moving_ = *news.moving;
    heard_at_ = now;
  }

  [[nodiscard]] bool settled() const override { return heard_at_.has_value(); }

 private:
  Stage* stage_;
  std::size_t number_;
  bool asked_ = false;
  bool begun_ = false;
  bool follows_ = false;
  bool moving_ = false;
  std::optional<Clock::time_point> heard_at_;
};

}  // namespace

std::unique_ptr<Role> make_host(Stage& stage) {
  return std::make_unique<Host>(stage);
}

std::unique_ptr<Role> make_contender(Stage& stage) {
  return std::make_unique<Contender>(stage);
}

std::unique_ptr<Role> make_onlooker(Stage& stage) {
  return std::make_unique<Onlooker>(stage);
}

}  // namespace tickhall::bench
