#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "support/interface.hpp"

namespace tickhall::cluster {

/// A connection to NATS, for any thread but a shard's, since every call may block. It reconnects by itself. Messages
/// from one sender arrive in order, but any of them may be lost.
class Bus : Interface {
 public:
  class Inbox : public Interface {
   public:
    /// Hands over the next message if one comes in time. What `handle` returns answers it, if it was a question.
    virtual void take(std::chrono::milliseconds patience,
                      const std::function<std::string(std::string_view)>& handle) = 0;
  };

  /// Throws an error of one sentence, which shows nothing of the URL.
  explicit Bus(const std::string& url);
  ~Bus() override;

  /// The inbox must not outlive the bus.
  std::unique_ptr<Inbox> subscribe(const std::string& subject);

  void publish(const std::string& subject, std::string_view message);

  /// Null if no answer came in time.
  std::optional<std::string> ask(const std::string& subject, std::string_view question,
                                 std::chrono::milliseconds patience);

  /// It may change when NATS is restarted.
  std::size_t largest_message();

 private:
  class Connection;
  class Subscription;

  std::unique_ptr<Connection> connection_;
};

}  // namespace tickhall::cluster
