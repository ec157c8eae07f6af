#include "crowd.hpp"

#include <sys/epoll.h>

#include <algorithm>
#include <thread>
#include <utility>

#include "royale.hpp"

namespace tickhall::bench {

Crowd::Crowd(std::uint16_t port, const Dialect& dialect)
    : port_(port), epoll_(epoll_create1(0)), stage_{.dialect = &dialect, .home_port = port} {
  require(epoll_ >= 0, "epoll_create1");
}

void Crowd::grow(Part part, std::size_t count) {
  for (auto have = static_cast<std::size_t>(std::ranges::count(clients_, part, &Client::part)); have < count; ++have) {
    Client& client = clients_.emplace_back();
    client.part = part;
    newcomers_.push_back(&client);
  }
}

void Crowd::open_royale(std::size_t seats) {
  stage_.royale_seats = seats;
  grow(Part::host, 1);
}

void Crowd::run() {
  admit_newcomers();
  for (const auto now = Clock::now(); !beats_.empty() && beats_.top().first <= now;) {
    const auto [due, client] = beats_.top();
    beats_.pop();
    act(*client, due);
  }
  for (const auto now = Clock::now(); !keep_alives_.empty() && keep_alives_.top().first <= now;) {
    const auto [due, client] = keep_alives_.top();
    keep_alives_.pop();
    keep_alive(*client, due);
  }

  std::array<epoll_event, 64> events{};
  const int ready = epoll_wait(epoll_, events.data(), events.size(), 0);
  for (const epoll_event& event : std::span(events).first(static_cast<std::size_t>(std::max(ready, 0)))) {
    read(*static_cast<Client*>(event.data.ptr));
  }
  // Waiting in epoll would make each of the server's writes pay for waking this process, as no real client does.
  if (ready < std::ssize(events)) std::this_thread::sleep_for(std::chrono::microseconds(200));
}

bool Crowd::settled() const {
  return newcomers_.empty() && opening_ == 0 &&
         std::ranges::all_of(clients_, [](const Client& client) { return client.role->settled(); });
}

Tally Crowd::take_tally() {
  return std::exchange(stage_.tally, {});
}

void Crowd::admit_newcomers() {
  constexpr std::size_t most_opening = 32;
  for (; !newcomers_.empty() && opening_ < most_opening; newcomers_.pop_front(), ++opening_) {
    Client& client = *newcomers_.front();
    const bool watches =
        client.part == Part::spectator || client.part == Part::follower || client.part == Part::onlooker;
    client.link.emplace(port_, *stage_.dialect, !watches);
    client.role = role_for(client);
    epoll_event interest{.events = EPOLLIN, .data = {.ptr = &client}};
    require(epoll_ctl(epoll_, EPOLL_CTL_ADD, client.link->descriptor(), &interest) == 0, "epoll_ctl");
  }
}

std::unique_ptr<Role> Crowd::role_for(const Client& client) {
  if (client.part == Part::pilot) return make_pilot(stage_, &client == &clients_.front());
  if (client.part == Part::commuter) return make_commuter(stage_);
  if (client.part == Part::spectator) return make_spectator(stage_);
  if (client.part == Part::host) return make_host(stage_);
  if (client.part == Part::contender) return make_contender(stage_);
  if (client.part == Part::onlooker) return make_onlooker(stage_);
  return client.part == Part::follower ? make_follower(stage_) : make_idler(stage_);
}

void Crowd::read(Client& client) {
  const bool was_open = client.link->open();
  client.link->read([this, &client](const News& news) {
    ++stage_.tally.messages;
    stage_.tally.bytes += static_cast<std::int64_t>(news.bytes);
    client.role->hear(news, Clock::now());
  });
  if (was_open || !client.link->open()) return;
  --opening_;
  ++stage_.tally.arrivals;
  // People do not press keys in unison.
  const Clock::duration phase(
      std::uniform_int_distribution<Clock::rep>(0, Clock::duration(beat).count())(stage_.random));
  beats_.emplace(Clock::now() + phase, &client);
}

void Crowd::act(Client& client, Clock::time_point due) {
  constexpr unsigned mean_beats_of_a_visit = 60;
  if (!stage_.churning || stage_.random() % mean_beats_of_a_visit != 0) {
    client.role->act(*client.link, due);
    beats_.emplace(due + beat, &client);
    if (!client.kept_alive) keep_alive(client, due);
    return;
  }
  if (stage_.random() % 2 == 0) client.link->say_goodbye();
  client.link.reset();
  newcomers_.push_back(&client);
}

void Crowd::keep_alive(Client& client, Clock::time_point due) {
  const bool open = client.link && client.link->open();
  const std::optional<Clock::time_point> next = open ? client.role->keep_alive(*client.link, due) : std::nullopt;
  client.kept_alive = next.has_value();
  if (next) keep_alives_.emplace(*next, &client);
}

}  // namespace tickhall::bench
