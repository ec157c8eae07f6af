#include "sockets/followers.hpp"

namespace tickhall::sockets {

void Followers::add(matches::Viewer& socket, std::string_view game, const games::Variant& variant) {
  remove(socket);
  const Records& records = followed_[&socket] = {std::string(game), records_of(variant)};
  by_records_[records][&socket] = variant.id;
}

void Followers::remove(matches::Viewer& socket) {
  const auto followed = followed_.extract(&socket);
  if (followed.empty()) return;
  const auto found = by_records_.find(followed.mapped());
  found->second.erase(&socket);
  if (found->second.empty()) by_records_.erase(found);
}

void Followers::note_change(const Records& records) {
  if (by_records_.contains(records)) changed_.insert(records);
}

void Followers::note_change_of_all() {
  for (const auto& [records, sockets] : by_records_) changed_.insert(records);
}

void Followers::tell() {
  for (const Records& records : std::exchange(changed_, {})) {
    const auto found = by_records_.find(records);
    if (found == by_records_.end()) continue;
    std::map<std::string_view, protocol::Encoded> messages;
    for (const auto& [socket, variant] : found->second) {
      protocol::Encoded& message = messages[variant];
      if (!message) message = protocol::encode_leaderboard_change(records.first, variant);
      socket->send(message);
    }
  }
}

}  // namespace tickhall::sockets
