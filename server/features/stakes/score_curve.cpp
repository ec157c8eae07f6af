#include "features/stakes/score_curve.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "games/registry.hpp"
#include "protocol/json.hpp"

namespace tickhall::stakes {

std::optional<std::string> ScoreCurve::work(Clock::time_point deadline, const std::function<Source()>& open) {
  const std::scoped_lock lock(mutex_);
  // Work that its askers gave up would show the match as it was then.
  if (progress_ && Clock::now() > deadline_ + std::chrono::seconds(3) && progress_->until) progress_.reset();
  if (!body_.empty() && (!outdated_at_ || Clock::now() < *outdated_at_)) return body_;
  deadline_ = deadline;
  const Clock::time_point began = Clock::now();
  // It is taken out, so that after an exception the next call starts afresh.
  Progress progress = progress_ ? *std::exchange(progress_, std::nullopt) : begin(open());
  while (progress.playback.next_frame() &&
         progress.playback.timeline().tick() <= progress.until.value_or(largest_integer)) {
    add_point(progress);
    if (Clock::now() < deadline) continue;
    progress.spent += Clock::now() - began;
    progress_ = std::move(progress);
    return std::nullopt;
  }
  // So a long match takes a tenth of a worker at most, however many arrive.
  const Clock::duration kept = std::max<Clock::duration>(std::chrono::seconds(1), 10 * progress.spent);
  outdated_at_ = progress.until ? std::optional(Clock::now() + kept) : std::nullopt;
  return body_ = fmt::format(R"({{"points":{},"best":{}}})", dump(progress.points), progress.best);
}

ScoreCurve::Progress ScoreCurve::begin(Source source) {
  return {.game = &games::game_of(source.header.game),
          .playback = matches::Playback({matches::Timeline(source.header)}, std::move(source.log)),
          .until = source.until,
          .best = std::move(source.best)};
}

void ScoreCurve::add_point(Progress& progress) {
  auto& points = progress.points;
  const Measures measures = progress.playback.timeline().outcome().seats.at(0).measures;
  const auto& [score, elapsed] = progress.game->measures;
  const std::array point{measures.at(std::string(elapsed.id)), measures.at(std::string(score.id))};
  const auto span_of = [&](const auto& each) { return each[0] / progress.span; };
  while (!points.empty() && span_of(points.back()) >= span_of(point)) points.pop_back();  // An undo goes back.
  while (points.size() >= most_points) {
    progress.span *= 2;
    points.erase(std::ranges::unique(points, {}, span_of).begin(), points.end());
  }
  points.push_back(point);
}

}  // namespace tickhall::stakes
