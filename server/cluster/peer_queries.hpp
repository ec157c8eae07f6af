#pragma once

#include <functional>
#include <optional>
#include <thread>
#include <vector>

#include "archive/progress_buffer.hpp"
#include "cluster/bus.hpp"
#include "cluster/wire.hpp"
#include "matches/hosting/live_list.hpp"

namespace tickhall::cluster {

/// The questions that one server puts to another and waits on, and a thread that answers the others'. Asking blocks for
/// half a second at most.
class PeerQueries {
 public:
  /// They may block.
  struct Answers {
    std::function<std::vector<matches::LiveMatch>(const matches::LiveQuery&)> live_matches;
    std::function<bool(const MatchId&)> runs;
    std::function<std::optional<archive::BufferedProgress>(const MatchId&)> tail_of;
  };

  PeerQueries(Bus& bus, std::string installation, Epoch self, Answers answers);

  /// Empty if it does not answer.
  std::vector<matches::LiveMatch> live_matches(Epoch server, const matches::LiveQuery& query);
  /// Whether it has the match in memory, if it answers.
  std::optional<bool> runs(Epoch server, const MatchId& match);
  /// Null if it has none, or does not answer.
  std::optional<archive::BufferedProgress> tail_of(Epoch server, const MatchId& match);

 private:
  [[nodiscard]] std::string subject(Epoch server) const;
  /// JSON's null for no answer.
  nlohmann::json ask(Epoch server, const nlohmann::json& question);
  [[nodiscard]] nlohmann::json answer(const nlohmann::json& question) const;
  void keep_answering(const std::stop_token& stop);

  Bus* bus_;
  std::string installation_;
  Answers answers_;
  std::unique_ptr<Bus::Inbox> inbox_;
  std::jthread thread_;
};

}  // namespace tickhall::cluster
