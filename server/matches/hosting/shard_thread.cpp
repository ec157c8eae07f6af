#include "matches/hosting/shard_thread.hpp"

#include <pthread.h>

#include <boost/asio/post.hpp>

#include "support/log.hpp"

namespace tickhall::matches {

void ShardThread::start(Task on_tick) {
  on_tick_ = std::move(on_tick);
  ticker_ = Ticker(Ticker::Clock::now());
  await_tick();
  thread_ = std::jthread([this](const std::stop_token& stop) {
    pthread_setname_np(pthread_self(), "shard");
    const std::stop_callback on_stop(stop, [this] { context_.stop(); });
    context_.run();
  });
}

void ShardThread::stop() {
  thread_ = {};
}

void ShardThread::post(Task task) {
  boost::asio::post(context_, std::move(task));
}

void ShardThread::await_tick() {
  timer_.expires_at(ticker_.deadline());
  timer_.async_wait([this](boost::system::error_code error) {
    if (error) return;
    const Ticker::Clock::time_point now = Ticker::Clock::now();
    tick_health_.lateness.add(now - ticker_.deadline());
    for (Tick due = ticker_.take_due(now); due > 0; --due) on_tick_();
    const Tick slipped = ticker_.slipped() - tick_health_.slipped.exchange(ticker_.slipped());
    if (slipped >= ticks_per_second)
      log::warning("A shard stalled, and its matches stood still.", {{"ticks", slipped}});
    await_tick();
  });
}

}  // namespace tickhall::matches
