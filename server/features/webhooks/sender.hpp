#pragma once

#include <atomic>
#include <chrono>
#include <future>
#include <optional>
#include <string>

#include "features/webhooks/post.hpp"
#include "storage/database.hpp"
#include "support/interface.hpp"

namespace tickhall::webhooks {

/// Before the next post. It is from a second to a day, whatever the headers say.
std::chrono::milliseconds wait_asked_by(const outgoing::Answer& answer);

/// Takes the queued announcements to the webhook, oldest first, and deletes them only once it has answered.
class Sender : Interface {
 public:
  /// Without `public_origin` the posts have no links.
  Sender(storage::Database& database, std::string url, std::optional<std::string> public_origin);
  ~Sender() override;

  /// Starts the next post if one is due. That runs on a thread of its own, so this never waits for the webhook.
  void keep_posting();

 private:
  struct Outcome {
    /// The post is not to be sent again.
    bool done = false;
    std::chrono::milliseconds wait{};
  };

  void post_next();
  Outcome send(const Post& post);
  std::chrono::milliseconds back_off();

  storage::Database* database_;
  std::string url_;
  std::optional<std::string> public_origin_;
  int failures_ = 0;
  /// The webhook has said that it is gone. Discord restricts an address that goes on calling such a one.
  bool gone_ = false;
  /// The database has it too, for the next leader, but may have failed to take it.
  std::chrono::steady_clock::time_point not_before_;
  std::atomic<bool> stopping_ = false;
  std::future<void> posting_;
};

}  // namespace tickhall::webhooks
