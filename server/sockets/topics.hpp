#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "protocol/server_message.hpp"
#include "sockets/changes.hpp"
#include "sockets/topic_kind.hpp"
#include "support/allowance.hpp"
#include "support/executor.hpp"

namespace tickhall::sockets {

/// One message for all who subscribe to a topic.
struct Publication {
  std::string topic;
  protocol::Encoded message;
  /// False if it says only that something beyond the topic's body has changed.
  bool whole = true;
};

/// The topics that this server's sockets subscribe to. Each is read on a worker when it has changed, at a bounded
/// rate, however many subscribe. For any thread.
class Topics {
 public:
  /// `submit` is that of a worker pool, and `publish` passes a publication to every shard.
  Topics(std::function<bool(Task)> submit, std::function<void(const Publication&)> publish)
      : submit_(std::move(submit)), publish_(std::move(publish)) {}

  /// Before the shards run.
  void offer(std::vector<TopicKind> kinds) { kinds_ = std::move(kinds); }

  /// Returns the topic's latest whole message, or null if that is yet to be published.
  protocol::Encoded add_subscriber(const std::string& name);
  void remove_subscriber(const std::string& name);

  /// Has a worker read those that are due. Call it several times a second.
  void poll();

  Changes& changes() { return changes_; }

 private:
  struct Topic {
    std::string name;
    std::atomic<std::size_t> subscribers = 0;
    /// Under the mutex.
    protocol::Encoded latest;

    // Only the worker uses the rest.
    std::string content;
    Changes::Slot subject = 0;
    Changes::Version read_at = 0;
    Clock::time_point not_before = Clock::now();
    std::chrono::milliseconds pause = TopicKind().pause;
    Clock::time_point refresh_at;
  };

  std::vector<std::shared_ptr<Topic>> due();
  void read_those_due();
  std::string content_of(Topic& topic) const;
  void refresh(Topic& topic);

  std::function<bool(Task)> submit_;
  std::function<void(const Publication&)> publish_;
  std::vector<TopicKind> kinds_;
  Changes changes_;
  std::atomic<bool> reading_ = false;
  /// When poll() may next wake the worker, however many shards call it.
  std::atomic<Clock::time_point> next_poll_{};
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<Topic>> by_name_;
};

}  // namespace tickhall::sockets
