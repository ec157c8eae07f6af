#include "features/lobbies/match_starter.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "archive/headers.hpp"
#include "features/daily/tries.hpp"
#include "features/library/levels.hpp"
#include "features/lobbies/lobby_codes.hpp"
#include "games/registry.hpp"
#include "protocol/messages/daily.hpp"
#include "protocol/messages/lobbies.hpp"
#include "support/crypto.hpp"
#include "support/log.hpp"

namespace tickhall::lobbies {
namespace {

using matches::Header;
using Via = protocol::Join::Via;

const Player& player_of(const Asker& asker) {
  if (!asker.player) throw matches::login_required();
  return *asker.player;
}

/// Nobody who asks for people is given programs.
std::string quick_key(std::string_view game, const Player& player) {
  return fmt::format("quick/{}/{}", game, player.kind == PlayerKind::bot ? "bots" : "people");
}

Header rematch_lobby(const matches::StoredMatch& match, const Player& asker, const MatchId& id) {
  if (!match.result) throw Refusal(errors::match_not_over, messages::match_not_over());
  const Header& old = match.header;
  if (is_solo(old)) throw Refusal(errors::bad_request, messages::solo_has_no_rematch());
  if (std::ranges::count(old.players, asker.id, &Player::id) == 0) {
    throw Refusal(errors::not_seated, messages::had_no_seat());
  }
  const games::Variant variant{.id = old.variant, .setup = old.setup, .records = old.records};
  Header lobby = matches::new_header(id, games::game_of(old.game), variant, old.players.size());
  lobby.players = {asker};
  std::ranges::copy_if(old.players, std::back_inserter(lobby.players), is_house_bot);
  return lobby;
}

}  // namespace

MatchStarter::MatchStarter(const Services& services) : services_(services) {
  for (matches::ShardIndex index = 0; index < services.shards->shard_count(); ++index) {
    services.shards->shard(index).audiences().on_missed_lobby(std::bind_front(&MatchStarter::on_missed_lobby, this));
  }
}

void MatchStarter::start(const Asker& asker, const protocol::Start& start) {
  const std::string variant = start.daily ? std::string(games::daily_id) : start.variant;
  if_allowed(asker,
             {.game = start.game, .variant = variant, .several_seats = start.seats > 1, .replaces = start.replaces},
             [this, asker, start] { start_now(asker, start); });
}

void MatchStarter::quick(const Asker& asker, const protocol::Quick& quick) {
  if_allowed(asker, {.several_seats = true}, [this, asker, quick] { quick_now(asker, quick); });
}

void MatchStarter::rematch(const Asker& asker, const protocol::Rematch& rematch) {
  if_allowed(asker, {.several_seats = true}, [this, asker, rematch] { rematch_now(asker, rematch); });
}

void MatchStarter::if_allowed(const Asker& asker, StartLimits::Wanted wanted, const Task& next) {
  if (!asker.player) return next();  // Which refuses it.
  wanted.player = asker.player->id;
  if (services_.limits->admit(wanted)) return next();
  after(asker, *services_.readers, [this, wanted = std::move(wanted), next] {
    services_.limits->admit_slowly(wanted);
    return next;
  });
}

MatchId MatchStarter::gather(const Gathering& gathering) const {
  using storage::Connection;
  // Most find their lobby open, and need not wait for the lock on writes.
  const auto found =
      services_.database->read([&](Connection& sql) { return find_gathering(sql, gathering, current_moment()); });
  if (found) return *found;
  return services_.database->write([&](Connection& sql) {
    return find_or_open_gathering(sql, gathering, services_.archive->epoch(), current_moment());
  });
}

void MatchStarter::start_now(const Asker& asker, const protocol::Start& start) {
  const games::Game& game = games::game_of(start.game);
  if (start.daily || start.variant == games::daily_id) return start_daily(asker, game, start.seats);
  with_variant(asker, game, start.variant,
               [this, asker, &game, seats = start.seats, replaces = start.replaces](const games::Variant& variant) {
                 matches::Shard& shard = shard_of(asker);
                 if (seats == 1) return shard.start(asker.viewer, asker.player, game, variant, replaces);
                 store_then_join(asker, matches::new_header(shard.new_id(), game, variant, seats),
                                 [this](storage::Connection& sql, const Header& header) {
                                   archive::store_header(sql, header, services_.archive->epoch(), current_moment());
                                   give_code(sql, header.id);
                                 });
               });
}

void MatchStarter::quick_now(const Asker& asker, const protocol::Quick& quick) {
  const games::Game& game = games::game_of(quick.game);
  if (game.quick.empty()) throw Refusal(errors::bad_request, messages::no_quick_match({.game = game.id}));
  const std::string& variant = game.quick.at(random_below(static_cast<std::uint32_t>(game.quick.size())));
  Header lobby = matches::new_header(shard_of(asker).new_id(), game, games::variant_of(game, variant), most_seats);
  lobby.quick = true;
  find_then_join(
      asker, {.via = Via::quick, .game = lobby.game},
      [this, key = quick_key(game.id, player_of(asker)), lobby] { return gather({key, lobby, last_begun(key)}); });
}

void MatchStarter::rematch_now(const Asker& asker, const protocol::Rematch& rematch) {
  find_then_join(asker, {.via = Via::rematch},
                 [this, player = player_of(asker), id = rematch.match, new_id = shard_of(asker).new_id()] {
                   const std::optional<matches::StoredMatch> match = services_.archive->find(id);
                   if (!match) throw unknown_match(id);
                   return gather({rematch_key(id), rematch_lobby(*match, player, new_id)});
                 });
}

void MatchStarter::with_variant(const Asker& asker, const games::Game& game, const std::string& id,
                                const std::function<void(const games::Variant&)>& use) {
  if (needs_no_library(game, id)) return use(games::variant_of(game, id));
  after(asker, *services_.readers, [this, &game, id, use]() -> Task {
    return [use, variant = library::variant_of(*services_.database, game, id)] { use(variant); };
  });
}

void MatchStarter::start_daily(const Asker& asker, const games::Game& game, std::size_t seats) {
  if (!game.daily) throw Refusal(errors::bad_request, messages::no_daily({.game = game.id}));
  if (player_of(asker).kind != PlayerKind::account) {
    throw Refusal(errors::account_required, messages::daily_needs_account());
  }
  store_then_join(asker, matches::new_header(shard_of(asker).new_id(), game, *game.daily, seats),
                  [this](storage::Connection& sql, const Header& header) {
                    daily::open_daily(sql, header, services_.archive->epoch(), current_moment());
                  });
}

/// For a match that needs a code or a try, which only the database can give once. It is then loaded like any other.
void MatchStarter::store_then_join(const Asker& asker, Header header,
                                   const std::function<void(storage::Connection&, const Header&)>& save) {
  header.players = {player_of(asker)};
  find_then_join(asker, {}, [this, header = std::move(header), save] {
    services_.database->write([&](storage::Connection& sql) { save(sql, header); });
    return header.id;
  });
}

void MatchStarter::on_missed_lobby(const MatchId& lobby, const matches::MissedLobby& missed) {
  {
    const std::scoped_lock lock(mutex_);
    last_begun_[quick_key(missed.game, missed.player)] = lobby;
  }
  const Asker asker{missed.viewer, std::make_shared<const Player>(missed.player)};
  guarded(asker, shard_of(asker), [&] { quick_now(asker, {missed.game}); });
}

void MatchStarter::find_then_join(const Asker& asker, const protocol::Join& join,
                                  const std::function<MatchId()>& find) {
  shard_of(asker).check_room(asker.viewer, {});
  after(asker, *services_.writers, [this, asker, join, find]() -> Task {
    return [this, asker, join, id = find()] { shard_of(asker).send({asker.viewer, asker.player, id, join}); };
  });
}

MatchId MatchStarter::last_begun(const std::string& key) {
  const std::scoped_lock lock(mutex_);
  return last_begun_[key];
}

void MatchStarter::after(const Asker& asker, Workers& workers, const std::function<Task()>& blocking) {
  matches::Shard& shard = shard_of(asker);
  const bool queued = workers.submit([asker, &shard, blocking] {
    Task next;
    try {
      next = blocking();
    } catch (const std::exception&) {
      next = [fault = std::current_exception()] { std::rethrow_exception(fault); };
    }
    shard.loop().post([asker, &shard, next] {
      if (shard.audiences().has(asker.viewer)) guarded(asker, shard, next);
    });
  });
  if (!queued) throw too_busy();
}

void MatchStarter::guarded(const Asker& asker, matches::Shard& shard, const Task& task) {
  try {
    task();
  } catch (const Refusal& refusal) {
    shard.refuse(asker.viewer, refusal);
  } catch (const std::exception& error) {
    log::error("A player cannot be seated.", {{"why", error.what()}});
    shard.refuse(asker.viewer, too_busy());
  }
}

}  // namespace tickhall::lobbies
