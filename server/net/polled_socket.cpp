#include "net/polled_socket.hpp"

#include <sys/socket.h>

#include <array>
#include <boost/asio/post.hpp>
#include <cerrno>

#include "net/socket_poller.hpp"
#include "support/prefetch.hpp"

namespace tickhall::net {

PolledSocket::PolledSocket(TcpSocket socket, Shortcut* shortcut)
    : descriptor_(socket.release()), shortcut_(shortcut), socket_(std::move(socket)) {
  boost::asio::use_service<SocketPoller>(get_executor().context()).add(*this);
}

PolledSocket::~PolledSocket() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

TcpSocket& PolledSocket::for_asio() {
  if (descriptor_ < 0) return socket_;
  boost::system::error_code error;
  if (socket_.assign(boost::asio::ip::tcp::v6(), descriptor_, error)) ::close(descriptor_);
  descriptor_ = -1;
  return socket_;
}

void PolledSocket::cut() {
  if (descriptor_ >= 0) ::close(std::exchange(descriptor_, -1));
  boost::system::error_code ignored;
  ignored = socket_.close(ignored);
  readable_ = ended_ = true;
  if (reader_) end_read_soon({boost::asio::error::operation_aborted});
}

void PolledSocket::on_bytes(bool ended) {
  readable_ = true;
  ended_ = ended_ || ended;
  if (!reader_) return;
  constexpr std::size_t start_of_a_websocket = 96;
  prefetch(shortcut_, start_of_a_websocket);
  std::array<char, 4096> bytes;
  const auto [error, size] = receive(boost::asio::buffer(bytes, buffer_.size()));
  if (error == boost::asio::error::would_block) return;
  if (!readable_ && shortcut_ != nullptr && shortcut_->take_bytes(std::span(bytes).first(size), buffer_.size())) return;
  boost::asio::buffer_copy(buffer_, boost::asio::buffer(bytes, size));
  std::exchange(reader_, nullptr)(error, size);
}

void PolledSocket::begin_read(boost::asio::mutable_buffer buffer, Reader reader) {
  if (++reads_ > most_reads_) cut();
  buffer_ = buffer;
  reader_ = std::move(reader);
  if (!readable_) return;
  const Received received = receive(buffer);
  if (received.error != boost::asio::error::would_block) end_read_soon(received);
}

PolledSocket::Received PolledSocket::receive(boost::asio::mutable_buffer buffer) {
  const ssize_t size = ::recv(descriptor(), buffer.data(), buffer.size(), MSG_DONTWAIT);
  if (size == 0) return {boost::asio::error::eof};
  if (size < 0) {
    readable_ = errno != EAGAIN;
    return {{errno, boost::system::system_category()}};
  }
  // A short read has emptied the socket, as epoll(7) says of streams.
  readable_ = ended_ || static_cast<std::size_t>(size) == buffer.size();
  return {{}, static_cast<std::size_t>(size)};
}

void PolledSocket::end_read_soon(const Received& received) {
  boost::asio::post(get_executor(),
                    [reader = std::exchange(reader_, nullptr), received] { reader(received.error, received.size); });
}

}  // namespace tickhall::net
