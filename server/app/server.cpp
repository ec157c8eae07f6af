#include "app/server.hpp"

#include <sys/resource.h>

#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <csignal>
#include <future>

#include "app/chores.hpp"
#include "app/exit_deadline.hpp"
#include "app/parts.hpp"
#include "app/unstored_files.hpp"
#include "cluster/cluster.hpp"
#include "features/admin/first_admin.hpp"
#include "games/registry.hpp"
#include "http/lan.hpp"
#include "matches/hosting/shard_thread.hpp"
#include "net/listener.hpp"
#include "storage/data_folder.hpp"
#include "support/log.hpp"
#include "support/memory.hpp"
#include "support/waiting.hpp"

namespace tickhall::app {
namespace {

namespace asio = boost::asio;
using namespace std::chrono_literals;
using net::Listener;
using sockets::SocketHandler;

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

enum class Ending : std::uint8_t { all_stored, some_unstored, lease_lost };

class Server {
 public:
  explicit Server(const Settings& settings)
      : threads_(settings.threads), listener_(context_, settings.http), parts_(settings, loops_of(threads_)) {
    parts_.settings.http.port = listener_.port();  // Which was not known, if it was given as 0.
    for (const matches::ShardThread& thread : threads_) parts_.tick_health.push_back(&thread.tick_health());
  }

  [[nodiscard]] std::uint16_t port() const { return parts_.settings.http.port; }

  Ending run(const OnReady& on_ready, ExitDeadline& deadline) {
    signals_.async_wait([this](boost::system::error_code error, int) {
      asked_to_stop_ = !error;
      listener_.stop();
    });
    // A lost lease ends the run as a signal does.
    if (parts_.cluster) parts_.cluster->start([this] { asio::post(context_, [this] { signals_.cancel(); }); });
    store_kept_files(parts_);
    storage::reserve_room(parts_.settings.data);
    start_shards();
    Chores chores(parts_.database, parts_.features, [this] { return !parts_.cluster || parts_.cluster->leads(); });
    log::info("Started.", {{"url", listener_.url()},
                           {"data", parts_.folder ? parts_.settings.data.string() : "PostgreSQL"},
                           {"shards", threads_.size()},
                           {"max_sockets", parts_.connections.most_sockets()}});
    if (on_ready) on_ready(addresses());
    context_.run();
    chores.cancel();
    if (asked_to_stop_) return stop(deadline) ? Ending::all_stored : Ending::some_unstored;
    abandon_matches(deadline);
    return Ending::lease_lost;
  }

 private:
  Addresses addresses() {
    const http::Settings& settings = parts_.settings.http;
    Addresses own{listener_.url(), lan_urls(settings, http::interface_addresses())};
    try {
      if (const auto path = admin::make_first_admin_link(parts_.database, !parts_.cluster)) {
        own.first_admin_link =
            settings.public_origin.value_or(own.lan_urls.empty() ? own.url : own.lan_urls[0]) + *path;
      }
    } catch (const storage::Failure& failure) {
      log::warning("No link for the first admin can be made.", {{"why", failure.what()}});
    }
    return own;
  }

  bool stop(ExitDeadline& deadline) {
    const Clock::time_point asked = Clock::now();
    release_reserved_memory();
    deadline.set(asked + 4600ms, EXIT_FAILURE);
    log::info("Stopping.");
    parts_.stopping = true;
    // All shards stop reading before any stops its matches, or an input on its way between two would be lost.
    on_every_shard(asked + 1s, [](SocketHandler& sockets, const Task& done) { sockets.stop_reading(done); });
    if (parts_.cluster) parts_.cluster->announce_stop(Clock::now() + 500ms);
    const bool own_are_stored = on_every_shard(
        asked + 3s, [](SocketHandler& sockets, const Task& done) { sockets.shard().runner().stop(done); });
    parts_.database.close();
    auto unstored = parts_.cluster ? parts_.cluster->handed_over() : std::vector<matches::Unstored>();
    const bool stored = own_are_stored && unstored.empty();
    if (!stored) {
      // First, even if it is empty: storing it ends this server's lease, which may hold matches of the rest.
      unstored.insert(unstored.begin(), {parts_.archive.epoch(), gather_unstored(asked + 4s), current_moment()});
      for (const matches::Unstored& each : unstored) keep_unstored(parts_, each);
      if (parts_.cluster) parts_.cluster->hand_over(unstored, Clock::now() + 500ms);
    }

    deadline.set(std::min(Clock::now() + 2s, asked + 4600ms), stored ? EXIT_SUCCESS : EXIT_FAILURE);
    if (parts_.cluster) parts_.cluster->leave();
    close_sockets();
    log::info("Stopped.", {{"ms", (Clock::now() - asked) / 1ms}});
    return stored;
  }

  /// Of the shards that answer in time.
  matches::Batch gather_unstored(Clock::time_point deadline) {
    std::vector<std::future<matches::Batch>> answers;
    answers.reserve(parts_.sockets.size());
    for (SocketHandler& sockets : parts_.sockets) {
      matches::Shard& shard = sockets.shard();
      answers.push_back(ask(shard.loop(), [&shard] { return shard.runner().journal().unstored(); }));
    }
    matches::Batch all;
    for (std::future<matches::Batch>& answer : answers) {
      if (answer.wait_until(deadline) == std::future_status::ready) append(all, answer.get());
    }
    return all;
  }

  void abandon_matches(ExitDeadline& deadline) {
    log::error("This server's lease is over, and others have its matches. It starts afresh.");
    deadline.set(Clock::now() + 30s, EXIT_FAILURE);
    parts_.stopping = true;
    parts_.database.close();
    close_sockets();
  }

  void close_sockets() {
    on_every_shard(Clock::now() + 700ms, [](SocketHandler& sockets, const Task& done) { sockets.close_all(done); });
    for (matches::ShardThread& thread : threads_) thread.stop();
  }

  void start_shards() {
    std::vector<Listener::Taker> takers;
    for (matches::ShardIndex index = 0; index < threads_.size(); ++index) {
      SocketHandler& sockets = parts_.sockets[index];
      takers.push_back({threads_[index].context().get_executor(), [this, &sockets](net::TcpSocket socket) {
                          serve_http(std::move(socket), parts_.http_services, sockets);
                        }});
      threads_[index].start([this, &sockets, index] {
        if (index == 0) parts_.house_bots->tick();
        sockets.shard().runner().tick();
        sockets.tick();
      });
    }
    listener_.start(std::move(takers));
  }

  /// True if every shard called `done` in time.
  bool on_every_shard(Clock::time_point deadline, const std::function<void(SocketHandler&, const Task& done)>& task) {
    std::vector<std::future<void>> ends;
    for (SocketHandler& sockets : parts_.sockets) {
      const auto end = std::make_shared<std::promise<void>>();
      ends.push_back(end->get_future());
      sockets.shard().loop().post([task, end, &sockets] { task(sockets, [end] { end->set_value(); }); });
    }
    return std::ranges::all_of(ends,
                               [&](const auto& end) { return end.wait_until(deadline) == std::future_status::ready; });
  }

  // Sockets belong to the threads' event loops, so those are destroyed last.
  std::vector<matches::ShardThread> threads_;
  asio::io_context context_{1};
  /// Before the parts, so that a second signal is still caught while those are taken down.
  asio::signal_set signals_{context_, SIGINT, SIGTERM};
  Listener listener_;
  Parts parts_;
  bool asked_to_stop_ = false;
};

/// Updates the port, which may have been given as 0.
Ending run_server(Settings& settings, const OnReady& on_ready) {
  ExitDeadline deadline;
  Server server(settings);
  settings.http.port = server.port();
  return server.run(on_ready, deadline);
}

/// Nothing of the last run can be trusted, so the next shares only its port.
Ending run_server_again(Settings& settings) {
  try {
    return run_server(settings, nullptr);
  } catch (const storage::NewerDatabase&) {
    throw;
  } catch (const std::runtime_error& error) {
    log::error("The server cannot start afresh, and will try again.", {{"why", error.what()}});
    std::this_thread::sleep_for(1s);
    return Ending::lease_lost;
  }
}

}  // namespace

bool serve(Settings settings, const OnReady& on_ready) {
  allow_many_sockets();
  reserve_memory();
  static_cast<void>(games::all_games());  // Its first call builds them, which would hold up a shard or another server.
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));  // A closed log pipe is no reason to drop every match.
  // Each run has its own, but a signal may come as one ends or before the next begins.
  asio::io_context between_runs;
  asio::signal_set signals(between_runs, SIGINT, SIGTERM);
  bool signalled = false;
  signals.async_wait([&signalled](boost::system::error_code, int) { signalled = true; });
  const auto asked_to_stop = [&] {
    between_runs.poll();
    return signalled;
  };
  Ending ending = run_server(settings, on_ready);
  while (ending == Ending::lease_lost && !asked_to_stop()) ending = run_server_again(settings);
  return ending != Ending::some_unstored;
}

}  // namespace tickhall::app
