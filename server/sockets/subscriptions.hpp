#pragma once

#include <deque>
#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "matches/delivery/traffic.hpp"
#include "sockets/topics.hpp"

namespace tickhall::sockets {

/// Which sockets of one shard subscribe to which topics. Use it only on that shard.
class Subscriptions {
 public:
  Subscriptions(Topics& topics, Loop& loop) : topics_(&topics), loop_(&loop) {}

  /// Throws a Refusal if the socket has too many, or the name is too long.
  void add(matches::Viewer& socket, const std::string& topic);
  void remove(matches::Viewer& socket, const std::string& topic);
  void remove_all(matches::Viewer& socket);

  /// In slices, between which the shard does its other work.
  void deliver(const Publication& publication);

 private:
  struct Round {
    Publication publication;
    std::vector<matches::Viewer*> untold;
  };

  void send_slice();

  Topics* topics_;
  Loop* loop_;
  std::map<std::string, std::set<matches::Viewer*>> by_topic_;
  std::unordered_map<matches::Viewer*, std::set<std::string>> by_socket_;
  std::deque<Round> rounds_;
};

}  // namespace tickhall::sockets
