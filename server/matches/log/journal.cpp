#include "matches/log/journal.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "support/log.hpp"
#include "support/memory.hpp"

namespace tickhall::matches {
namespace {

std::size_t size_of(const Batch& batch) {
  return batch.headers.size() + batch.progress.size();
}

/// Numbers the matches in the order that they first appear.
std::unordered_map<MatchId, std::size_t> number_matches(const Batch& batch) {
  std::unordered_map<MatchId, std::size_t> numbers;
  for (const Header& header : batch.headers) numbers.try_emplace(header.id, numbers.size());
  for (const Progress& progress : batch.progress) numbers.try_emplace(progress.match, numbers.size());
  return numbers;
}

Batch without(Batch batch, const std::function<bool(const MatchId&)>& unwanted) {
  std::erase_if(batch.headers, [&](const Header& header) { return unwanted(header.id); });
  std::erase_if(batch.progress, [&](const Progress& progress) { return unwanted(progress.match); });
  return batch;
}

}  // namespace

bool is_lasting(const std::exception& error) {
  return dynamic_cast<const Lasting*>(&error) != nullptr || dynamic_cast<const std::logic_error*>(&error) != nullptr ||
         dynamic_cast<const Refusal*>(&error) != nullptr;
}

void append(Batch& batch, const Batch& later) {
  batch.headers.insert(batch.headers.end(), later.headers.begin(), later.headers.end());
  batch.progress.insert(batch.progress.end(), later.progress.begin(), later.progress.end());
}

Journal::Journal(Store& store, Workers& writer, Loop& loop, Listener listener)
    : store_(&store), writer_(&writer), loop_(&loop), listener_(std::move(listener)) {}

Journal::BatchNumber Journal::add(Header header) {
  ++urgent_;
  gathering_.headers.push_back(std::move(header));
  return gathering_number();
}

Journal::BatchNumber Journal::add(Progress progress) {
  if (progress.outcome || progress.showing) ++urgent_;
  gathering_.progress.push_back(std::move(progress));
  return gathering_number();
}

// A commit costs much the same whether it has one start or result or several. So they go at once on a quiet server,
// and gather for a moment on a busy one. Mere progress always gathers.
void Journal::flush() {
  constexpr Tick rest_for_each = 3;
  const bool rested = ticks_since_sending_ >= rest_for_each * (urgent_before_ - 1);
  if (ticks_gathering_ >= longest_wait || (urgent_ > 0 && rested)) hurry();
}

void Journal::hurry() {
  if (sent_ || empty()) return;
  ticks_since_sending_ = ticks_gathering_ = 0;
  urgent_before_ = std::exchange(urgent_, 0);
  sent_ = std::make_shared<const Batch>(std::exchange(gathering_, {}));
  parts_.push_back(sent_);
  send();
}

void Journal::tick() {
  ++ticks_since_sending_;
  if (size_of(gathering_) > 0) ++ticks_gathering_;
  if (std::exchange(ticks_to_retry_, std::max<Tick>(ticks_to_retry_ - 1, 0)) == 1) send();
  flush();
}

std::size_t Journal::waiting() const {
  return size_of(gathering_) + (sent_ ? size_of(*sent_) : 0);
}

Batch Journal::unstored() const {
  Batch all;
  for (const std::shared_ptr<const Batch>& part : parts_) append(all, *part);
  append(all, gathering_);
  return all;
}

bool Journal::full() const {
  constexpr std::size_t most_waiting_matches = 20'000;
  return gathering_.headers.size() >= most_waiting_matches;
}

void Journal::send() {
  const auto saved = std::make_shared<std::optional<SaveReport>>();
  const bool queued = writer_->submit([this, batch = parts_.front(), saved] {
    const auto report_success = [this, saved] { succeed(saved->value()); };
    try {
      *saved = store_->save(*batch);
      loop_->post(report_success);
    } catch (const std::exception& error) {
      make_room();
      // Only the report failed. Another try would store the batch twice.
      if (saved->has_value()) return loop_->post(report_success);
      loop_->post([this, lasting = is_lasting(error), why = std::string(error.what())] {
        lasting ? narrow_down(why) : fail(why);
      });
    }
  });
  if (!queued) fail("the writer's queue is full");
}

void Journal::succeed(const SaveReport& saved) {
  if (fault_) log::info("Matches are being stored again.");
  finish_part(saved);
}

void Journal::fail(const std::string& why) {
  if (std::exchange(fault_, why) != why) log::error("Matches cannot be stored, so their results wait.", {{"why", why}});
  ticks_to_retry_ = ticks_per_second / 4;
}

void Journal::narrow_down(const std::string& why) {
  const std::shared_ptr<const Batch> part = parts_.front();
  const auto numbers = number_matches(*part);
  if (numbers.size() > 1) {
    const auto is_early = [&](const MatchId& match) { return numbers.at(match) < numbers.size() / 2; };
    parts_.front() = std::make_shared<const Batch>(without(*part, is_early));
    parts_.push_front(std::make_shared<const Batch>(without(*part, std::not_fn(is_early))));
    return send();
  }
  const MatchId& match = numbers.begin()->first;
  log::error("A match cannot be stored, and has lost its latest moves.", {{"match", match}, {"why", why}});
  // Storing what came after would leave a gap in its log.
  gathering_ = without(std::move(gathering_), [&](const MatchId& other) { return other == match; });
  listener_.rejected(match);
  finish_part({});
}

void Journal::finish_part(const SaveReport& saved) {
  fault_.reset();
  parts_.pop_front();
  if (!parts_.empty()) {
    listener_.stored(saved);
    return send();
  }
  sent_ = nullptr;
  ++batches_stored_;
  listener_.stored(saved);
}

}  // namespace tickhall::matches
