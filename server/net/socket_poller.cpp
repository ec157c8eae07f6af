#include "net/socket_poller.hpp"

#include <sys/epoll.h>

#include <array>
#include <span>
#include <system_error>

#include "support/prefetch.hpp"

namespace tickhall::net {

SocketPoller::SocketPoller(boost::asio::io_context& context)
    : service(context),
      epoll_(epoll_create1(EPOLL_CLOEXEC)),
      waker_(context.get_executor(), epoll_create1(EPOLL_CLOEXEC)),
      timer_(context.get_executor()) {
  epoll_event interest{.events = EPOLLIN};
  if (epoll_ctl(waker_.native_handle(), EPOLL_CTL_ADD, epoll_, &interest) != 0) {
    throw std::system_error(errno, std::generic_category(), "epoll_ctl");
  }
  wait_for_more(false);
}

void SocketPoller::add(PolledSocket& socket) {
  epoll_event interest{.events = EPOLLIN | EPOLLRDHUP | EPOLLET, .data = {.ptr = &socket}};
  if (epoll_ctl(epoll_, EPOLL_CTL_ADD, socket.descriptor(), &interest) != 0) socket.cut();
  sockets_.push_back(socket);
}

void SocketPoller::shutdown() {
  // A waiting read keeps its socket alive.
  sockets_.clear_and_dispose([](PolledSocket* socket) { socket->forget_read(); });
  ::close(epoll_);
}

void SocketPoller::wait_for_more(bool gather) {
  if (std::exchange(gathering_, gather) != gather) {
    epoll_event interest{.events = gather ? 0U : EPOLLIN};
    epoll_ctl(waker_.native_handle(), EPOLL_CTL_MOD, epoll_, &interest);
  }
  const auto on_end = [this](boost::system::error_code error) {
    if (!error) tell_sockets();
  };
  if (!gather) return waker_.async_wait(decltype(waker_)::wait_read, on_end);
  timer_.expires_after(std::chrono::milliseconds(1));
  timer_.async_wait(on_end);
}

// No socket of the batch can vanish meanwhile, since closing one only posts the end of its read.
void SocketPoller::tell_sockets() {
  std::array<epoll_event, 128> events;
  const int count = epoll_wait(epoll_, events.data(), events.size(), 0);
  const auto ready = std::span(events).first(static_cast<std::size_t>(std::max(count, 0)));
  for (const epoll_event& event : ready) prefetch(event.data.ptr, sizeof(PolledSocket));
  for (const epoll_event& event : ready) {
    static_cast<PolledSocket*>(event.data.ptr)->on_bytes((event.events & ~std::uint32_t{EPOLLIN}) != 0);
  }
  // Being woken costs as much as reading a few messages, so a shard that many talk to reads them once a millisecond.
  constexpr std::size_t many = 6;
  wait_for_more(ready.size() >= many && ready.size() < events.size());
}

}  // namespace tickhall::net
