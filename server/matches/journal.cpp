#include "matches/journal.hpp"

#include <utility>

#include "support/log.hpp"

namespace tickhall::matches {

Journal::Journal(Store& store, Workers& writer, Loop& loop, std::function<void(const Batch&, const Receipt&)> on_stored)
    : store_(&store), writer_(&writer), loop_(&loop), on_stored_(std::move(on_stored)) {}

Journal::BatchNumber Journal::add(Header opened) {
  gathering_.opened.push_back(std::move(opened));
  return gathering_number();
}

Journal::BatchNumber Journal::add(Progress progress) {
  gathering_.progress.push_back(std::move(progress));
  return gathering_number();
}

void Journal::flush() {
  if (sent_ || empty()) return;
  sent_ = std::make_shared<const Batch>(std::exchange(gathering_, {}));
  send();
}

void Journal::tick() {
  if (ticks_to_retry_ == 1) send();
  if (ticks_to_retry_ > 0) --ticks_to_retry_;
  flush();
}

bool Journal::full() const {
  constexpr std::size_t most_waiting_matches = 20'000;
  return gathering_.opened.size() >= most_waiting_matches;
}

void Journal::send() {
  const bool queued = writer_->submit([this, batch = sent_] {
    try {
      loop_->post([this, receipt = store_->save(*batch)] { succeed(receipt); });
    } catch (const std::exception& error) {
      loop_->post([this, why = std::string(error.what())] { fail(why); });
    }
  });
  if (!queued) fail("the writer's queue is full");
}

void Journal::succeed(const Receipt& receipt) {
  if (std::exchange(failing_, false)) log::info("Matches are being stored again.");
  const std::shared_ptr<const Batch> batch = std::exchange(sent_, nullptr);
  ++batches_stored_;
  on_stored_(*batch, receipt);
}

void Journal::fail(const std::string& why) {
  if (!std::exchange(failing_, true)) log::error("Matches cannot be stored, so their results wait: {}", why);
  ticks_to_retry_ = ticks_per_second / 4;
}

}  // namespace tickhall::matches
