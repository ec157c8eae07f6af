#include "pilot.hpp"

#include <fmt/core.h>

#include <array>
#include <nlohmann/json.hpp>
#include <stdexcept>

namespace tickhall::bench {
namespace {

constexpr std::array<std::string_view, 4> clockwise{"up", "right", "down", "left"};
constexpr std::int64_t most_ticks_between_frames = 12;
// Matches of different lengths end at different times, as people's do.
constexpr std::size_t fewest_turns = 10;
constexpr std::size_t most_turns = 110;

}  // namespace

std::optional<std::string> Pilot::next_message(Clock::time_point now) {
  if (!started_) {
    started_ = true;
    return R"({"type":"start","game":"snake","variant":"classic"})";
  }
  const bool moving = match_.last_frame && match_.last_frame->moving;
  if (!moving || (!for_ever_ && match_.turns_sent == match_.turns_planned)) return std::nullopt;

  const auto to = clockwise.at(match_.turns_sent++ % clockwise.size());
  match_.awaited.push_back(now);
  return fmt::format(R"({{"type":"input","match":"{}","n":{},"action":{{"kind":"turn","to":"{}"}}}})", match_.id,
                     match_.turns_sent, to);
}

void Pilot::receive(std::string_view text, Clock::time_point now) {
  ++tally_->messages;
  tally_->bytes += std::ssize(text);

  const auto message = nlohmann::json::parse(text);
  const auto type = message.at("type").get<std::string>();
  if (type == "frame") {
    receive_frame(message, now);
  } else if (type == "joined") {
    match_.id = message.at("match").get<std::string>();
    match_.turns_planned = std::uniform_int_distribution(fewest_turns, most_turns)(random_);
  } else if (type == "result") {
    ++tally_->results;
    match_ = {};
    started_ = false;
  } else if (message.value("code", "") != "match_over") {  // A turn can cross the fatal frame on the wire.
    throw std::runtime_error(fmt::format("the server sent {}", text));
  }
}

bool Pilot::answered_up_to(Clock::time_point time) const {
  return ever_answered_ && (match_.awaited.empty() || match_.awaited.front() >= time);
}

void Pilot::receive_frame(const nlohmann::json& frame, Clock::time_point now) {
  const Seen seen{
      .tick = frame.at("tick").get<std::int64_t>(),
      .at = now,
      .moving = frame.at("state").at("phase").get<std::string>() == "running",
  };
  if (const auto& last = match_.last_frame; last && last->moving) {
    tally_->ticks += seen.tick - last->tick;
    tally_->ticking += seen.at - last->at;
    if (seen.tick - last->tick > most_ticks_between_frames) ++tally_->gaps;
  }
  match_.last_frame = seen;

  const auto acknowledged = frame.at("acks").at(0).get<std::size_t>();
  while (!match_.awaited.empty() && match_.turns_sent - match_.awaited.size() < acknowledged) {
    tally_->answer_times.push_back(now - match_.awaited.front());
    match_.awaited.pop_front();
    ever_answered_ = true;
  }
}

}  // namespace tickhall::bench
