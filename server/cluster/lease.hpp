#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "protocol/types.hpp"
#include "storage/database.hpp"
#include "support/allowance.hpp"

namespace tickhall::cluster {

/// This server's row in `servers`, by which it holds all its matches. Every write checks that the row is still there,
/// and whoever removes a row first takes the lock that all writes take, so nothing is stored under a lease that is
/// over. Calls block, and throw a storage::Failure.
class Lease : Interface {
 public:
  static constexpr std::chrono::milliseconds between_renewals{500};
  static constexpr std::chrono::seconds term{5};

  struct Roster {
    /// Oldest first.
    std::vector<Epoch> servers;
    /// Some are for end_lapsed().
    bool lapsed = false;
  };

  Lease(storage::Database& database, const std::string& url);
  /// Gives it up, so that the others need not wait for its term.
  ~Lease() override;

  /// Null if it is over. For one thread at a time, as is give_up().
  std::optional<Roster> renew();
  void give_up();

  /// Ends the leases that were given up or have run out, and makes their matches ready for others to claim.
  void end_lapsed();

  /// The same for the lease of a server that is known to have stopped, however long it had left.
  void end_stopped(Epoch server);

  /// The server that holds a match, which is this one if none did or if the match is over. Null if it is not stored.
  std::optional<Epoch> claim(const MatchId& match);

  /// Makes a stored match this server's if no server holds it. False if one does, even this one.
  bool take(const MatchId& match);

  /// Keeps other servers from storing what a stopped one left, for as long as the connection lives.
  [[nodiscard]] std::unique_ptr<storage::Connection> lock_unstored() const;

  [[nodiscard]] Epoch epoch() const { return epoch_; }
  /// Tells its servers from those of another database on the same bus.
  [[nodiscard]] const std::string& installation() const { return installation_; }

 private:
  storage::Database* database_;
  std::string url_;
  /// Its own, so that a renewal waits for no other write.
  std::unique_ptr<storage::Connection> connection_;
  Epoch epoch_ = 0;
  std::string installation_;
  bool given_up_ = false;
  Clock::time_point renewed_at_;
  Clock::time_point steady_since_;
  std::atomic<bool> may_judge_ = false;
};

/// In place of a lease, for a server with no bus. It ends those of any that ran before.
void hold_alone(storage::Database& database);

}  // namespace tickhall::cluster
