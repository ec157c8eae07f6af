#include "lobbies/usher.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "games/registry.hpp"
#include "support/crypto.hpp"
#include "support/log.hpp"

namespace tickhall::lobbies {
namespace {

using matches::Header;

const Player& player_of(const Asker& asker) {
  if (!asker.player) throw matches::login_required();
  return *asker.player;
}

Header rematch_of(const matches::StoredMatch& match, const Player& asker) {
  if (!match.result) throw Refusal(errors::match_not_over, "This match is not over yet.");
  const Header& old = match.header;
  if (is_solo(old)) throw Refusal(errors::bad_request, "A solo match has no rematch. Start another.");
  if (std::ranges::count(old.players, asker.id, &Player::id) == 0) {
    throw Refusal(errors::not_seated, "You had no seat in this match.");
  }
  const games::Variant variant{.id = old.variant, .setup = old.setup, .records = old.records};
  Header lobby = matches::new_header("", games::game_of(old.game), variant, old.players.size());
  std::ranges::copy_if(old.players, std::back_inserter(lobby.players), is_house_bot);
  return lobby;
}

}  // namespace

Usher::Usher(matches::Hall& hall, LobbyStore& store, Workers& readers, Workers& writers)
    : hall_(&hall), store_(&store), readers_(&readers), writers_(&writers), gatherings_(hall.shard_count()) {}

void Usher::start(const Asker& asker, const protocol::Start& start) {
  const games::Game& game = games::game_of(start.game);
  if (start.daily || start.variant == games::daily_id) return start_daily(asker, game, start.seats);
  with_variant(asker, game, start.variant, [this, asker, &game, seats = start.seats](const games::Variant& variant) {
    matches::Shard& shard = shard_of(asker);
    if (seats == 1) return shard.start(asker.viewer, asker.player, game, variant);
    store_then_join(asker, matches::new_header(shard.new_id(), game, variant, seats),
                    [this](const Header& header) { store_->open_lobby(header); });
  });
}

void Usher::quick(const Asker& asker, const protocol::Quick& quick) {
  const games::Game& game = games::game_of(quick.game);
  if (game.quick.empty()) throw Refusal(errors::bad_request, fmt::format("The game {} has no quick match.", game.id));
  const std::string& variant = game.quick.at(random_below(static_cast<std::uint32_t>(game.quick.size())));
  Header lobby = matches::new_header("", game, games::variant_of(game, variant), most_seats);
  lobby.quick = true;
  // Nobody who asks for people is given programs.
  gather(asker, {fmt::format("quick/{}/{}", game.id, player_of(asker).kind == PlayerKind::bot), std::move(lobby)});
}

void Usher::rematch(const Asker& asker, const protocol::Rematch& rematch) {
  after(asker, *readers_, [this, asker, player = player_of(asker), id = rematch.match]() -> Task {
    const std::optional<matches::StoredMatch> match = store_->find(id);
    if (!match) throw unknown_match(id);
    return [this, asker, id, lobby = rematch_of(*match, player)] { gather(asker, {"rematch/" + id, lobby}); };
  });
}

void Usher::with_variant(const Asker& asker, const games::Game& game, const std::string& id,
                         const std::function<void(const games::Variant&)>& use) {
  if (needs_no_library(game, id)) return use(games::variant_of(game, id));
  after(asker, *readers_,
        [this, &game, id, use]() -> Task { return [use, variant = store_->variant_of(game, id)] { use(variant); }; });
}

void Usher::start_daily(const Asker& asker, const games::Game& game, std::size_t seats) {
  if (!game.daily) throw Refusal(errors::bad_request, fmt::format("The game {} has no daily challenge.", game.id));
  if (player_of(asker).kind != PlayerKind::account) {
    throw Refusal(errors::account_required,
                  "The daily challenge needs a person's account, so that everybody has one try.");
  }
  store_then_join(asker, matches::new_header(shard_of(asker).new_id(), game, *game.daily, seats),
                  [this](const Header& header) { store_->open_daily(header); });
}

/// For a match that needs a code or a try, which only the database can give once. It is then loaded like any other.
void Usher::store_then_join(const Asker& asker, Header header, const std::function<void(const Header&)>& save) {
  header.players = {player_of(asker)};
  shard_of(asker).check_room(asker.viewer, header.id);
  after(asker, *writers_, [this, asker, header = std::move(header), save]() -> Task {
    save(header);
    return [this, asker, id = header.id] { shard_of(asker).send({asker.viewer, asker.player, id, protocol::Join{}}); };
  });
}

void Usher::gather(const Asker& asker, Gathering gathering) {
  shard_of(asker).check_room(asker.viewer, {});
  if (matchmaker_ == nullptr) return gather_here(asker, std::move(gathering));
  after(asker, *referrers_, [this, asker, gathering = std::move(gathering)]() -> Task {
    if (matchmaker_->refer(asker, gathering)) return [] {};
    return [this, asker, gathering] { gather_here(asker, gathering); };
  });
}

// One shard keeps each key's lobby and decides for all who ask, so that no two race for a seat.
void Usher::gather_here(const Asker& asker, Gathering gathering) {
  const matches::ShardIndex index = hall_->shard_of(gathering.key);
  matches::Shard& shard = hall_->shard(index);
  const Task seat = [this, asker, key = gathering.key, lobby = std::move(gathering.lobby), &shard, index]() mutable {
    auto& gatherings = gatherings_[index];
    std::erase_if(gatherings, [&](const auto& entry) {
      const matches::Match* match = shard.runner().find(entry.second);
      return match == nullptr || !match->header().waiting;
    });
    if (!gatherings.contains(key)) {
      lobby.id = shard.new_id();
      shard.runner().open(lobby);
      gatherings[key] = lobby.id;
    }
    shard.runner().receive({asker.viewer, asker.player, gatherings[key], protocol::Join{}});
  };
  shard.loop().post([asker, &shard, seat] { guarded(asker, shard, seat); });
}

void Usher::after(const Asker& asker, Workers& workers, const std::function<Task()>& blocking) {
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

void Usher::guarded(const Asker& asker, matches::Shard& shard, const Task& task) {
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
