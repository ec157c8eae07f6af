#include "web/server.hpp"

#include <sys/resource.h>

#include <boost/asio/signal_set.hpp>
#include <csignal>
#include <future>

#include "matches/shard_thread.hpp"
#include "support/log.hpp"
#include "web/chores.hpp"
#include "web/listener.hpp"
#include "web/site.hpp"

namespace tickhall::web {
namespace {

namespace asio = boost::asio;

/// The usual soft limit of 1,024 descriptors would be as many players.
void allow_many_sockets() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

std::vector<Loop*> loops_of(std::vector<matches::ShardThread>& threads) {
  std::vector<Loop*> loops;
  loops.reserve(threads.size());
  for (matches::ShardThread& thread : threads) loops.push_back(&thread);
  return loops;
}

class Server {
 public:
  explicit Server(const Settings& settings)
      : threads_(settings.threads), listener_(context_, settings), site_(settings, loops_of(threads_)) {}

  void run(const std::function<void(const std::string&)>& on_ready) {
    asio::signal_set signals(context_, SIGINT, SIGTERM);
    signals.async_wait([this](boost::system::error_code, int) { listener_.stop(); });
    start_shards();
    Chores chores(site_);
    on_ready(listener_.url());
    context_.run();
    chores.cancel();

    log::info("Stopping.");
    const bool stored = on_every_shard(std::chrono::milliseconds(2500), [](Switchboard& sockets, const Task& done) {
      sockets.shard().host().stop(done);
    });
    site_.database.close();
    on_every_shard(std::chrono::milliseconds(300),
                   [](Switchboard& sockets, const Task& done) { sockets.close_all(done); });
    for (matches::ShardThread& thread : threads_) thread.stop();
    if (!stored) throw std::runtime_error("The latest moves and results could not be stored before stopping.");
  }

 private:
  void start_shards() {
    std::vector<Listener::Taker> takers;
    for (matches::ShardIndex index = 0; index < threads_.size(); ++index) {
      Switchboard& sockets = *site_.switchboards[index];
      takers.push_back({threads_[index].context().get_executor(),
                        [this, &sockets](TcpSocket socket) { serve_http(std::move(socket), site_, sockets); }});
      threads_[index].start([this, &sockets, index] {
        if (index == 0) site_.house_bots->tick();
        sockets.shard().host().tick();
        sockets.tick();
      });
    }
    listener_.start(std::move(takers));
  }

  /// True if every shard called `done` in time.
  bool on_every_shard(Clock::duration patience, const std::function<void(Switchboard&, const Task& done)>& task) {
    const Clock::time_point deadline = Clock::now() + patience;
    std::vector<std::future<void>> ends;
    for (const auto& sockets : site_.switchboards) {
      const auto end = std::make_shared<std::promise<void>>();
      ends.push_back(end->get_future());
      sockets->shard().loop().post([task, end, &board = *sockets] { task(board, [end] { end->set_value(); }); });
    }
    return std::ranges::all_of(ends,
                               [&](const auto& end) { return end.wait_until(deadline) == std::future_status::ready; });
  }

  // Sockets belong to the threads' event loops, so those are destroyed last.
  std::vector<matches::ShardThread> threads_;
  asio::io_context context_{1};
  Listener listener_;
  Site site_;
};

}  // namespace

void serve(const Settings& settings, const std::function<void(const std::string&)>& on_ready) {
  allow_many_sockets();
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));  // A closed log pipe is no reason to drop every match.
  Server(settings).run(on_ready);
}

}  // namespace tickhall::web
