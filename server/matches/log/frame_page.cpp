#include "matches/log/frame_page.hpp"

#include <fmt/core.h>

#include <iterator>

#include "protocol/messages/replays.hpp"

namespace tickhall::matches {
namespace {

constexpr std::int64_t most_frames_a_page = 500;
constexpr std::size_t most_bytes_a_page = std::size_t{256} * 1024;

}  // namespace

bool FramePage::fill(Clock::time_point deadline) {
  if (!playback_) {
    if (!replay_->open(deadline)) return false;
    if (first_ >= replay_->frames()) {
      throw Refusal(errors::bad_request, messages::frame_out_of_range({.most = replay_->frames() - 1}));
    }
    playback_ = replay_->play_from_before(first_);
  }
  for (;;) {
    const Timeline& timeline = playback_->timeline();
    if (playback_->frame() >= first_) {
      const games::Simulation& simulation = timeline.simulation();
      const bool has_view = seat_ && simulation.view_interval();
      fmt::format_to(std::back_inserter(frames_), R"({}{{"tick":{},"state":{}}})", frames_.empty() ? "" : ",",
                     timeline.tick(), has_view ? simulation.view(seat_) : simulation.state());
    }
    if (!playback_->next_frame()) return true;
    if (playback_->frame() >= first_ + most_frames_a_page || frames_.size() >= most_bytes_a_page) {
      replay_->mark(playback_->checkpoint());
      return true;
    }
    if (Clock::now() >= deadline) return false;
  }
}

}  // namespace tickhall::matches
