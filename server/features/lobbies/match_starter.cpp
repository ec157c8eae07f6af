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
#include "protocol/messages/matches.hpp"
#include "support/crypto.hpp"
#include "support/log.hpp"

namespace tickhall::lobbies {
namespace {

using games::Purpose;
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
  if (old.purpose == Purpose::tournament) throw Refusal(errors::bad_request, messages::round_has_no_rematch());
  const bool played = has_seat(old, asker.id);
  if (!played && old.removed.contains(asker.id)) throw matches::removed_by_host();
  if (!played && !is_hosted_by(old, asker.id)) throw Refusal(errors::not_seated, messages::had_no_seat());
  const games::Variant variant{.id = old.variant, .setup = old.setup, .records = old.records};
  Header lobby = matches::new_header(id, games::game_of(old.game), variant, old.host ? old.seats : old.players.size());
  lobby.host = old.host;
  lobby.removed = old.removed;
  if (played) lobby.players = {asker};
  std::ranges::copy_if(old.players, std::back_inserter(lobby.players), is_house_bot);
  return lobby;
}

void check_daily(const Asker& asker, const games::Game& game) {
  if (!game.daily) throw Refusal(errors::bad_request, messages::no_daily({.game = game.id}));
  if (player_of(asker).kind == PlayerKind::guest) {
    throw Refusal(errors::account_required, messages::daily_needs_account());
  }
}

void guarded(const Asker& asker, matches::Shard& shard, const Task& task) {
  try {
    task();
  } catch (const Refusal& refusal) {
    shard.refuse(asker.viewer, refusal);
  } catch (const std::exception& error) {
    log::error("A player cannot be seated.", {{"why", error.what()}});
    shard.refuse(asker.viewer, too_busy());
  }
}

}  // namespace

MatchStarter::MatchStarter(const Services& services) : services_(services) {
  for (matches::ShardIndex index = 0; index < services.shards->shard_count(); ++index) {
    services.shards->shard(index).audiences().on_missed_lobby(std::bind_front(&MatchStarter::on_missed_lobby, this));
  }
}

Routine MatchStarter::start(Asker asker, protocol::Start start) {
  if (!start.host_plays && start.seats == 1) throw Refusal(errors::bad_request, messages::solo_has_no_host());
  if (start.daily) start.variant = games::daily_id;
  const Purpose purpose = games::purpose_of_variant(start.variant);
  StartLimits::Wanted wanted{
      .game = start.game, .variant = start.variant, .several_seats = start.seats > 1, .replaces = start.replaces};
  if (!admit_at_once(asker, wanted)) co_await admit_slowly(asker, wanted);

  const games::Game& game = games::game_of(start.game);
  if (purpose == Purpose::daily) check_daily(asker, game);
  std::optional<games::Variant> of_library;
  if (!needs_no_library(game, start.variant)) of_library = co_await read_variant(asker, game, start.variant);
  const games::Variant& variant = of_library ? *of_library : games::variant_of(game, start.variant);

  matches::Shard& shard = shard_of(asker);
  if (start.seats == 1 && purpose == Purpose::plain) {
    shard.start(asker.viewer, asker.player, game, variant, start.replaces);
    co_return;
  }
  // It needs a code or a try, which only the database can give once. It is then loaded like any other match.
  Header header = matches::new_header(shard.new_id(), game, variant, start.seats, purpose);
  if (start.host_plays) {
    header.players = {player_of(asker)};
  } else {
    header.host = player_of(asker);
  }
  const std::function<MatchId()> find = [&] {
    store(header);
    return header.id;
  };
  const MatchId match = co_await find_match(asker, find);
  shard.send({asker.viewer, asker.player, match, protocol::Join{}});
}

Routine MatchStarter::join_quick(Asker asker, std::string game_id, bool counted) {
  StartLimits::Wanted wanted{.several_seats = true};
  if (counted) {
    if (!admit_at_once(asker, wanted)) co_await admit_slowly(asker, wanted);
  }

  const games::Game& game = games::game_of(game_id);
  if (game.quick.empty()) throw Refusal(errors::bad_request, messages::no_quick_match({.game = game.id}));
  const std::string& variant = game.quick.at(random_below(static_cast<std::uint32_t>(game.quick.size())));
  Header lobby = matches::new_header(shard_of(asker).new_id(), game, games::variant_of(game, variant), most_seats);
  lobby.quick = true;
  const std::string key = quick_key(game.id, player_of(asker));
  const std::function<MatchId()> find = [&] { return gather({key, lobby, last_begun(key)}); };
  const MatchId match = co_await find_match(asker, find);
  shard_of(asker).send({asker.viewer, asker.player, match, protocol::Join{.via = Via::quick, .game = lobby.game}});
}

Routine MatchStarter::rematch(Asker asker, protocol::Rematch rematch) {
  StartLimits::Wanted wanted{.several_seats = true};
  if (!admit_at_once(asker, wanted)) co_await admit_slowly(asker, wanted);

  const Player& player = player_of(asker);
  const MatchId new_id = shard_of(asker).new_id();
  const std::function<MatchId()> find = [&] {
    // Only the first to ask needs the whole match, which may have a thousand seats.
    const std::optional<Rematch> open = services_.database->read(
        [&](storage::Connection& sql) { return rematch_of(sql, rematch.match, player.id, current_moment()); });
    if (open) return open->match;
    const std::optional<matches::StoredMatch> played = services_.archive->find(rematch.match);
    if (!played) throw unknown_match(rematch.match);
    return gather({rematch_key(rematch.match), rematch_lobby(*played, player, new_id)});
  };
  const MatchId match = co_await find_match(asker, find);
  shard_of(asker).send({asker.viewer, asker.player, match, protocol::Join{.via = Via::rematch}});
}

Routine MatchStarter::with_variant(Asker asker, protocol::Follow follow,
                                   std::function<void(const games::Variant&)> use) {
  const games::Game& game = games::game_of(follow.game);
  std::optional<games::Variant> of_library;
  if (!needs_no_library(game, follow.variant)) of_library = co_await read_variant(asker, game, follow.variant);
  use(of_library ? *of_library : games::variant_of(game, follow.variant));
}

void MatchStarter::on_missed_lobby(const MatchId& lobby, const matches::MissedLobby& missed) {
  {
    const std::scoped_lock lock(mutex_);
    last_begun_[quick_key(missed.game, missed.player)] = lobby;
  }
  const Asker asker{missed.viewer, std::make_shared<const Player>(missed.player)};
  guarded(asker, shard_of(asker), [&] { join_quick(asker, missed.game, false).run(); });
}

template <typename Result>
OnWorker<Result> MatchStarter::on_worker(const Asker& asker, Workers& workers, std::function<Result()> work) {
  const auto submit = [&workers](Task task) {
    if (!workers.submit(std::move(task))) throw too_busy();
  };
  const auto post = [asker, &shard = shard_of(asker)](const Task& resume) {
    shard.loop().post([asker, &shard, resume] {
      if (shard.audiences().has(asker.viewer)) guarded(asker, shard, resume);
    });
  };
  return {submit, std::move(work), post};
}

bool MatchStarter::admit_at_once(const Asker& asker, StartLimits::Wanted& wanted) const {
  if (!asker.player) return true;  // It is refused later, if nothing else is wrong with it.
  wanted.player = asker.player->id;
  return services_.limits->admit(wanted);
}

OnWorker<void> MatchStarter::admit_slowly(const Asker& asker, const StartLimits::Wanted& wanted) {
  return on_worker<void>(asker, *services_.readers, [this, wanted] { services_.limits->admit_slowly(wanted); });
}

OnWorker<games::Variant> MatchStarter::read_variant(const Asker& asker, const games::Game& game,
                                                    const std::string& id) {
  return on_worker<games::Variant>(asker, *services_.readers,
                                   [this, &game, id] { return library::variant_of(*services_.database, game, id); });
}

OnWorker<MatchId> MatchStarter::find_match(const Asker& asker, const std::function<MatchId()>& find) {
  shard_of(asker).check_room(asker.viewer, {});
  return on_worker(asker, *services_.writers, find);
}

void MatchStarter::store(const Header& header) const {
  services_.database->write([&](storage::Connection& sql) {
    if (is_daily(header)) return daily::open_daily(sql, header, services_.archive->epoch(), current_moment());
    archive::store_header(sql, header, services_.archive->epoch(), current_moment());
    give_code(sql, header.id);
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

MatchId MatchStarter::last_begun(const std::string& key) {
  const std::scoped_lock lock(mutex_);
  return last_begun_[key];
}

}  // namespace tickhall::lobbies
