// The floor: bare epoll, read and write. It sends as many messages as Tickhall, as long and on the same ticks, but
// has no game, no JSON, no login and no log.

#include <fmt/compile.h>
#include <fmt/format.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <sys/timerfd.h>
#include <unistd.h>

#include <cstdio>
#include <iostream>
#include <utility>
#include <vector>

#include "../load/wire.hpp"

namespace tickhall::bench {
namespace {

constexpr int countdown = 180;
constexpr int heartbeat = 12;
/// How long the generator's snakes take on average from their last turn to a wall.
constexpr int ticks_to_a_wall = 120;

struct Seat {
  bool upgraded = false;
  bool playing = false;
  int tick = 0;
  int ack = 0;
  int last_turn = countdown;
  int next_frame = countdown;
};

class Floor {
 public:
  Floor() {
    sockaddr_in address{.sin_family = AF_INET, .sin_port = 0, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    require(bind(listener_, generic, size) == 0 && listen(listener_, SOMAXCONN) == 0, "listen");
    require(getsockname(listener_, generic, &size) == 0, "getsockname");
    const timespec tick{.tv_sec = 0, .tv_nsec = 16'666'667};
    const itimerspec every_tick{tick, tick};
    require(timerfd_settime(timer_, 0, &every_tick, nullptr) == 0, "timerfd_settime");
    watch(listener_);
    watch(timer_);
    fmt::print("listening on http://127.0.0.1:{}\n", ntohs(address.sin_port));
    require(std::fflush(stdout) == 0, "fflush");
  }

  [[noreturn]] void run() {
    for (std::array<epoll_event, 1024> events{};;) {
      const int ready = epoll_wait(epoll_, events.data(), events.size(), -1);
      for (const epoll_event& event : std::span(events).first(static_cast<std::size_t>(std::max(ready, 0)))) {
        handle(event.data.fd);
      }
    }
  }

 private:
  void watch(int descriptor) const {
    epoll_event interest{.events = EPOLLIN, .data = {.fd = descriptor}};
    require(epoll_ctl(epoll_, EPOLL_CTL_ADD, descriptor, &interest) == 0, "epoll_ctl");
  }

  void handle(int descriptor) {
    if (descriptor == listener_) return accept_one();
    if (descriptor != timer_) return read_from(descriptor);
    std::uint64_t due = 0;
    require(read(timer_, &due, sizeof due) > 0, "read");
    for (due = std::min<std::uint64_t>(due, 4); due > 0; --due) tick();
  }

  void accept_one() {
    const int client = accept4(listener_, nullptr, nullptr, SOCK_NONBLOCK);
    require(client >= 0, "accept4");
    const int on = 1;
    setsockopt(client, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    seats_.resize(std::max(seats_.size(), static_cast<std::size_t>(client) + 1));
    watch(client);
  }

  // On loopback, whatever the generator writes at once arrives whole.
  void read_from(int client) {
    Seat& seat = seats_[static_cast<std::size_t>(client)];
    const ssize_t size = recv(client, incoming_.data(), incoming_.size(), 0);
    if (size <= 0) {
      seat = {};
      close(client);
    } else if (!std::exchange(seat.upgraded, true)) {
      constexpr std::string_view answer = "HTTP/1.1 101 Switching Protocols\r\n\r\n";
      ::send(client, answer.data(), answer.size(), MSG_NOSIGNAL);
    } else {
      std::span<char> bytes = std::span(incoming_).first(static_cast<std::size_t>(size));
      while (const std::optional<Message> message = take_frame(bytes)) hear(client, seat, message->payload);
    }
  }

  void hear(int client, Seat& seat, std::string_view message) {
    if (message.starts_with(R"({"type":"start")")) {
      seat = {.upgraded = true, .playing = true};
      send(client, fmt::format(R"({{"type":"joined","match":"00000000000000"}}{:190})", ""));
      send_frame(client, seat, "countdown");
    } else if (message.starts_with(R"({"type":"ping")")) {
      send(client, R"({"type":"pong","sent":51234.60000002384})");
    } else if (message.starts_with(R"({"type":"input")")) {
      ++seat.ack;
      seat.last_turn = seat.next_frame = seat.tick + 1;
    }
  }

  void tick() {
    for (int client = 0; Seat & seat : seats_) {
      if (seat.playing && ++seat.tick == seat.next_frame) step(client, seat);
      ++client;
    }
  }

  void step(int client, Seat& seat) {
    seat.next_frame = seat.tick + heartbeat;
    seat.playing = seat.tick < seat.last_turn + ticks_to_a_wall;
    send_frame(client, seat, seat.playing ? "running" : "over");
    if (!seat.playing) send(client, fmt::format(R"({{"type":"result"}}{:200})", ""));
  }

  void send_frame(int client, const Seat& seat, std::string_view phase) {
    text_.clear();
    fmt::format_to(fmt::appender(text_),
                   FMT_COMPILE(R"({{"type":"frame","match":"00000000000000","phase":"begun","tick":{},)"
                               R"("acks":[{}],"spectators":0,)"
                               R"("state":{{"phase":"{}","pauses":0,"ticks_moved":1000,)"
                               R"("snakes":[{{"points":[[600,540],[600,600],)"
                               R"([750,600],[750,510]],"heading":"left","turns":[],"grow":0,"boost":false,)"
                               R"("alive":true,"score":0}}],"food":[[300,300]]}}}})"),
                   seat.tick, seat.ack, phase);
    send(client, {text_.data(), text_.size()});
  }

  void send(int client, std::string_view text) {
    write_frame(frame_, Sender::server, {Opcode::text, text});
    ::send(client, frame_.data(), frame_.size(), MSG_NOSIGNAL);
  }

  int epoll_ = epoll_create1(0);
  int listener_ = socket(AF_INET, SOCK_STREAM, 0);
  int timer_ = timerfd_create(CLOCK_MONOTONIC, 0);
  /// By descriptor.
  std::vector<Seat> seats_;
  std::array<char, 4096> incoming_{};
  fmt::memory_buffer text_;
  std::string frame_;
};

}  // namespace
}  // namespace tickhall::bench

int main() {
  try {
    tickhall::bench::Floor().run();
  } catch (const std::exception& error) {
    std::cerr << "The floor stopped: " << error.what() << ".\n";
    return 1;
  }
}
