#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "games/game.hpp"
#include "games/visibility.hpp"
#include "protocol/types.hpp"
#include "support/time.hpp"

namespace tickhall::matches {

/// What is fixed when a match begins. With the log, it is the whole match.
struct Header {
  MatchId id;
  std::string game;
  std::string variant;
  int rules = 1;
  std::string setup;
  games::Seed seed{};
  /// By seat.
  std::vector<Player> players;
  /// From games::records_of().
  std::string records;

  /// How many it was opened for. It may have begun with fewer.
  std::size_t seats = 1;
  /// It is still a lobby, whose players come and go.
  bool waiting = false;
  /// Strangers are sent to its lobby.
  bool quick = false;
  /// What players type to join a private lobby.
  std::string code;
  /// Set if its host runs the lobby without a seat.
  std::optional<Player> host;
  /// Its lobby seats nobody new.
  bool locked = false;
  /// Those whom a host has sent out of its lobby, or out of an earlier one whose rematch it is.
  std::set<PlayerId> removed;

  games::Purpose purpose = games::Purpose::plain;
  /// Which one of that purpose it belongs to: for a daily try its day, as "2026-12-25". Otherwise empty.
  std::string purpose_id;

  /// As in games::MatchFacts. Only a header that was read from the database knows it.
  bool published = false;

  // Of a new solo match, until it is stored.
  /// Tells which of two starts is the newer, since they may reach the database in either order.
  std::optional<Moment> started_at;
  /// As in protocol::Start.
  std::optional<MatchId> replaces;

  /// Its variant's, or empty. It is stored, and sent to nobody.
  std::string secret;
};

/// With a fresh seed and no players. Throws a Refusal if the variant cannot be played by that many.
Header new_header(MatchId id, const games::Game& game, const games::Variant& variant, std::size_t seats,
                  games::Purpose purpose = games::Purpose::plain);

/// Throws the same Refusal.
void check_seats(const games::Game& game, const Header& header);

bool is_race(const games::Game& game, const Header& header);

inline bool is_solo(const Header& header) {
  return header.seats == 1;
}

inline bool is_large(const Header& header) {
  return header.seats > most_seats;
}

bool has_seat(const Header& header, const PlayerId& player);

inline bool is_hosted_by(const Header& header, const PlayerId& player) {
  return header.host && header.host->id == player;
}

inline bool is_daily(const Header& header) {
  return header.purpose == games::Purpose::daily;
}

/// Release 0.1.0 gave all the tries of a day one seed, so each would give the others away.
inline bool has_shared_seed(const Header& header) {
  return is_daily(header) && header.rules == 1;
}

/// Whether outsiders are told less than its insiders.
bool has_unlisted(const Header& header);

/// For games::may_see(). It refers to the header.
inline games::MatchFacts facts_of(const Header& header) {
  return {.game = header.game, .variant = header.variant, .solo = is_solo(header), .published = header.published};
}

inline bool is_house_run(const Header& header) {
  return header.purpose == games::Purpose::house_run;
}

/// Each number has its own id and name: "Bolt" for 0, and "Bolt 2" once all the names are used.
Player house_bot(std::size_t number);

}  // namespace tickhall::matches
