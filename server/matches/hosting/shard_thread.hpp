#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>
#include <thread>

#include "matches/hosting/ticker.hpp"
#include "support/executor.hpp"

namespace tickhall::matches {

/// The thread, event loop and ticker that drive one shard.
class ShardThread final : public Loop {
 public:
  void start(Task on_tick);

  /// Returns once the thread has ended. Tasks that are still posted never run.
  void stop();

  void post(Task task) override;

  boost::asio::io_context& context() { return context_; }
  [[nodiscard]] const TickHealth& tick_health() const { return tick_health_; }

 private:
  void await_tick();

  boost::asio::io_context context_{1};
  boost::asio::steady_timer timer_{context_};
  Ticker ticker_{Ticker::Clock::now()};
  TickHealth tick_health_;
  Task on_tick_;
  std::jthread thread_;
};

}  // namespace tickhall::matches
