#include "sockets/subscriptions.hpp"

#include "protocol/messages/limits.hpp"

namespace tickhall::sockets {
namespace {

/// As a frame, so that a slow reader gets only the newest. One that is not whole must not replace one that is.
void send_publication(matches::Viewer& socket, const Publication& publication) {
  socket.send_frame((publication.whole ? "topic " : "beyond ") + publication.topic, publication.message);
}

}  // namespace

void Subscriptions::add(matches::Viewer& socket, const std::string& topic) {
  constexpr std::size_t most_topics = 8;
  constexpr std::size_t longest_name = 256;
  if (topic.size() > longest_name) throw Refusal(errors::bad_request, messages::topic_too_long({.most = longest_name}));
  std::set<std::string>& own = by_socket_[&socket];
  if (own.contains(topic)) return;
  if (own.size() == most_topics) throw Refusal(errors::bad_request, messages::too_many_topics({.most = most_topics}));
  own.insert(topic);
  by_topic_[topic].insert(&socket);
  if (const protocol::Encoded latest = topics_->add_subscriber(topic)) send_publication(socket, {topic, latest});
}

void Subscriptions::remove(matches::Viewer& socket, const std::string& topic) {
  const auto found = by_topic_.find(topic);
  if (found == by_topic_.end() || found->second.erase(&socket) == 0) return;
  if (found->second.empty()) by_topic_.erase(found);
  by_socket_.at(&socket).erase(topic);
  topics_->remove_subscriber(topic);
}

void Subscriptions::remove_all(matches::Viewer& socket) {
  const auto found = by_socket_.find(&socket);
  if (found == by_socket_.end()) return;
  for (const std::string& topic : std::set(found->second)) remove(socket, topic);
  by_socket_.erase(found);
}

void Subscriptions::deliver(const Publication& publication) {
  const auto found = by_topic_.find(publication.topic);
  if (found == by_topic_.end()) return;
  rounds_.push_back({publication, {found->second.begin(), found->second.end()}});
  if (rounds_.size() == 1) send_slice();
}

void Subscriptions::send_slice() {
  constexpr int sockets_a_slice = 32;
  Round& round = rounds_.front();
  const auto still = by_topic_.find(round.publication.topic);
  if (still == by_topic_.end()) round.untold.clear();
  for (int count = 0; count < sockets_a_slice && !round.untold.empty(); ++count, round.untold.pop_back()) {
    if (still->second.contains(round.untold.back())) send_publication(*round.untold.back(), round.publication);
  }
  if (round.untold.empty()) rounds_.pop_front();
  if (!rounds_.empty()) loop_->post([this] { send_slice(); });
}

}  // namespace tickhall::sockets
