// What another server of a cluster sends: the bytes of its link, and a message to a line, as JSON in place of
// MessagePack.

#include "cluster/link.hpp"
#include "cluster/wire.hpp"
#include "fuzz/target.hpp"
#include "protocol/json.hpp"
#include "support/text.hpp"

namespace tickhall::fuzz {
namespace {

using cluster::Link;

void try_message(std::string_view line) {
  std::optional<cluster::Message> message;
  try {
    message = cluster::decode(cluster::to_bytes(Json::parse(line)), 1);
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): that is how it says that a message is damaged.
  }
  require_of_seeds(message.has_value(), "a message is understood");
  if (!message) return;
  const std::optional<cluster::Message> again = cluster::decode(cluster::encode(*message), 1);
  require(again && again->index() == message->index(), "a message, written again, is of the same kind");
}

/// Each line goes as it is, and as both ends of a message so long that the link leaves out what repeats.
void try_link(std::string_view input) {
  constexpr std::size_t most_lines = 4;
  const Clock::time_point now;
  Link sender;
  Link receiver;
  sender.hear({}, now);
  std::vector<std::string> sent;
  for (const std::string_view line : split(input, '\n')) {
    if (sent.size() == 2 * most_lines) break;
    sender.send(sent.emplace_back(line));
    sender.send(sent.emplace_back(std::string(line).append(Link::long_message, ' ').append(line)));
  }
  std::vector<std::string> heard;
  std::uint64_t bytes = 0;
  while (const auto packet = sender.next_packet(input.size() + 100, now)) {
    bytes += packet->bytes.size();
    for (std::string& message : receiver.hear(*packet, now)) heard.push_back(std::move(message));
  }
  require(heard == sent, "messages arrive whole and in order");
  receiver.hear({0, bytes, std::string(input)}, now);
}

}  // namespace

void try_input(std::string_view input) {
  for (const std::string_view line : split(input, '\n')) try_message(line);
  try_link(input);
}

}  // namespace tickhall::fuzz
