#include "net/ordered_socket.hpp"

#include <sys/socket.h>

#include <array>
#include <cerrno>
#include <span>

namespace tickhall::net {
namespace {

// First bytes of frames, from section 5.2 of RFC 6455.
constexpr char whole_text_frame = '\x81';
constexpr char close_frame = '\x88';

/// Returns its length.
std::size_t write_header(std::span<char> out, std::size_t payload_size) {
  const std::size_t length_bytes = payload_size < 126 ? 0 : (payload_size <= 0xffff ? 2 : 8);
  out[0] = whole_text_frame;
  out[1] = static_cast<char>(length_bytes == 0 ? payload_size : (length_bytes == 2 ? 126 : 127));
  for (std::size_t at = 0; at < length_bytes; ++at) {
    out[2 + at] = static_cast<char>(payload_size >> (8 * (length_bytes - 1 - at)));
  }
  return 2 + length_bytes;
}

ssize_t send_some(int descriptor, std::string_view bytes) {
  return ::send(descriptor, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
}

ssize_t send_some(int descriptor, std::string_view first, std::string_view second) {
  if (second.empty()) return send_some(descriptor, first);
  // NOLINTBEGIN(cppcoreguidelines-pro-type-const-cast): sendmsg only reads them.
  std::array<iovec, 2> parts{
      {{const_cast<char*>(first.data()), first.size()}, {const_cast<char*>(second.data()), second.size()}}};
  // NOLINTEND(cppcoreguidelines-pro-type-const-cast)
  const msghdr message{.msg_iov = parts.data(), .msg_iovlen = parts.size()};
  return ::sendmsg(descriptor, &message, MSG_DONTWAIT | MSG_NOSIGNAL);
}

}  // namespace

void OrderedSocket::write_text(const protocol::Encoded& text) {
  if (close_written_) return;
  // It goes out in one call. A short text is copied behind its header, and what is left of a long one is shared.
  std::array<char, 4096> start;
  const std::size_t header = write_header(start, text->size());
  const std::size_t copied = header + text->size() <= start.size() ? text->copy(&start.at(header), text->size()) : 0;
  const std::string_view first(start.data(), header + copied);
  const std::string_view second = std::string_view(*text).substr(copied);
  const auto sent =
      static_cast<std::size_t>(backed_up() ? 0 : std::max<ssize_t>(send_some(descriptor(), first, second), 0));
  if (sent < first.size()) backlog_.push_back({std::make_shared<const std::string>(first.substr(sent))});
  if (!second.empty() && sent < first.size() + second.size()) {
    backlog_.push_back({text, sent - std::min(sent, first.size())});
  }
}

void OrderedSocket::write_for_beast(std::string bytes) {
  close_written_ = close_written_ || bytes.starts_with(close_frame);
  backlog_.push_back({std::make_shared<const std::string>(std::move(bytes))});
}

boost::system::error_code OrderedSocket::flush() {
  while (backed_up()) {
    auto& [bytes, written] = backlog_.front();
    const ssize_t sent = send_some(descriptor(), std::string_view(*bytes).substr(written));
    if (sent < 0) return {errno == EAGAIN ? 0 : errno, boost::system::system_category()};
    written += static_cast<std::size_t>(sent);
    if (written < bytes->size()) continue;
    backlog_.pop_front();
    ++pieces_out_;
  }
  return {};
}

}  // namespace tickhall::net
