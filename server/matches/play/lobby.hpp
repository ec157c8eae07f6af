#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "matches/play/match.hpp"

namespace tickhall::matches {

/// A lobby that nobody has sat in for this long is gone.
inline constexpr Tick lobby_lifetime = Tick{15} * 60 * ticks_per_second;

/// The state that a lobby's frames show: the match as it would start, which a large one shows with nobody in it. Throws
/// a Refusal if it cannot be played.
std::string preview_state(const Header& header);

/// A match that waits for its players: who hosts, whose seat is kept, and when it begins. It has no log.
class Lobby final : public Match {
 public:
  /// Long enough to reload, or to switch apps and send the link.
  static constexpr Tick seat_kept = 60 * ticks_per_second;
  /// A quick match begins this long after its second player came, so that more may come.
  static constexpr Tick quick_wait = 10 * ticks_per_second;

  static constexpr std::size_t most_removed = 1000;

  /// How far a host's removals and locks have come. They take effect at once, but nobody is told until they are stored,
  /// so that no crash undoes what the host has seen. `saved` means that the Journal has them.
  enum class Orders : std::uint8_t { told, unsaved, saved };

  /// `preview` is from preview_state().
  Lobby(Header header, std::string preview, Tick now, ShardRouter& router);

  void run_tick(Tick now) override;
  [[nodiscard]] std::optional<Tick> next_due() const override;
  bool player_changed(const Player& player) override;
  bool hand_over(const PlayerId& guest, const Player& heir) override;
  Progress take_progress(Tick now) override;

  [[nodiscard]] Orders orders() const { return orders_; }
  void tell_orders();

  /// Once it has, a RunningMatch must take its place before anything else is asked of it.
  [[nodiscard]] bool has_begun() const { return !header_.waiting; }
  /// A lobby refuses inputs, but their numbers are used up.
  [[nodiscard]] const std::vector<std::int64_t>& acks() const { return acks_; }

 private:
  void dispatch(const Request& request, Tick now) override;
  void handle(const Request& request, const protocol::Join& join);
  void handle(const Request& request, const protocol::Watch& watch);
  void handle(const Request& request, const protocol::Leave& leave);
  void handle(const Request& /*request*/, const protocol::Silence& /*silence*/) {}
  void handle(const Request& request, const protocol::Resign& resign);
  void handle(const Request& request, const protocol::Input& input);
  void handle(const Request& /*request*/, const protocol::React& react) { viewers_.count_reaction(react); }
  void handle(const Request& request, const protocol::ListMoves& /*list*/) { list_moves(request, "[]"); }
  void handle(const Request& request, const protocol::Begin& begin);
  void handle(const Request& request, const protocol::AddBots& bots);
  void handle(const Request& request, const protocol::Remove& remove);
  void handle(const Request& request, const protocol::Lock& lock);

  void check_host(const Request& request) const;
  void check_private_host(const Request& request) const;
  /// Throws a Refusal if the host keeps them out.
  SeatIndex seat_newcomer(const Player& player);
  void send_out(SeatIndex seat);
  void tell_those_sent_out();
  SeatIndex add_seat(const Player& player);
  void step_out(ViewerId viewer, bool keeps_seat);
  /// `freed` is in rising order.
  void free_seats(std::vector<SeatIndex> freed);
  void remove_seat(SeatIndex seat);
  /// The seats whose players have been away too long.
  [[nodiscard]] std::vector<SeatIndex> overdue() const;
  [[nodiscard]] bool attended() const { return seated() > 0 || (header_.host && has_viewers()); }
  void announce();
  void note_presence();
  void seats_changed();
  [[nodiscard]] bool ready() const { return full_ || (begins_at_ && now_ >= *begins_at_); }
  void begin();

  [[nodiscard]] protocol::Encoded frame(games::Viewpoint viewpoint) const override;
  [[nodiscard]] protocol::Encoded describe(bool for_insider) const;
  void describe_to_all();

  std::string preview_;
  std::vector<std::int64_t> acks_;
  Tick now_;
  /// While it is attended, it is stored again by then, so that it does not expire.
  Tick renew_at_;
  /// Whoever came first, for as long as their seat is kept. Strangers in a quick match do not wait for an absent one.
  std::optional<SeatIndex> host_;
  std::vector<SeatIndex> away_;
  /// By seat, for those who are away.
  std::vector<std::optional<Tick>> kept_until_;
  std::optional<Tick> begins_at_;
  /// Every seat is taken, and nobody is away.
  bool full_ = false;
  Orders orders_ = Orders::told;
  /// The sockets of removed players that are yet to be told.
  std::vector<ViewerId> sent_out_;
  /// It has changed since its viewers were last told. Those of a large lobby may be told again from `announce_at_`.
  bool unannounced_ = false;
  Tick announce_at_ = 0;
};

}  // namespace tickhall::matches
