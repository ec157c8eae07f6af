#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "features/solution_files/destinations.hpp"
#include "features/solution_files/feature.hpp"
#include "matches/log/store.hpp"

namespace tickhall::solution_files {

/// Restores the solutions of one file. Each is played in a match of its own, so it has a replay, and the rules of
/// ranking judge it like any result.
class Restoration {
 public:
  /// Reads the request's file, and stores nothing. Throws a Refusal. The request must outlive this.
  Restoration(SolutionFiles& feature, const http::Request& request, const games::Game& game);

  /// False once all are done.
  bool work_until(Clock::time_point deadline);

  /// The schema's `RestoredBody`.
  [[nodiscard]] std::string report() const;

 private:
  /// A solution's records and code.
  using Key = std::pair<std::string_view, std::string_view>;

  struct Fate {
    std::string_view outcome;
    std::optional<Message> why;
    std::optional<Result> result;
  };

  [[nodiscard]] const std::string& records_of(std::size_t solution) const;
  /// Whether the player has each of these.
  std::vector<bool> known_among(storage::Connection& sql, const std::vector<Key>& solutions) const;
  Fate take(std::size_t solution);
  void keep_level(const Destination& destination);
  void learn_secret(Destination& destination, const std::string& code);
  void count_storage(std::size_t bytes);
  void store_played();

  SolutionFiles* feature_;
  const http::Request* request_;
  const games::Game* game_;
  Player player_;
  games::SolutionFile file_;
  Destinations destinations_;
  std::set<std::size_t> kept_uploads_;
  /// By solution.
  std::vector<bool> known_;
  std::vector<Fate> fates_;
  /// Those that have been played and are right.
  std::set<Key> proved_;

  /// Not yet stored.
  std::vector<std::size_t> played_;
  matches::Batch batch_;

  Clock::duration time_played_{};
  std::size_t uncounted_bytes_ = 0;
  bool at_limit_ = false;
};

}  // namespace tickhall::solution_files
