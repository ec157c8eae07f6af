#pragma once

// A login card has an account's name and an ordinary password. That follows from the group's secret and the request's
// key, so a request that is sent again gives the same cards, though no password is kept.

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "features/groups/roles.hpp"

namespace tickhall::groups {

/// What one request's cards have in common.
struct CardOrder {
  GroupId group;
  PlayerId maker;
  /// All its passwords follow from this.
  std::string seed;
  std::string key_hash;
};

/// Throws a Refusal unless the maker owns the group.
CardOrder order_cards(storage::Connection& sql, const GroupId& group, const PlayerId& maker, std::string_view key);

std::string password_for(const CardOrder& order, const PlayerId& player);

struct Card {
  Player player;
  std::string password;
  std::string password_hash;
};

/// It hashes the password, so call it outside any write.
Card draw_card(const CardOrder& order, Player player);

/// Makes each card's player, as a member of the group. The caller has checked the names.
void make_accounts(storage::Connection& sql, const CardOrder& order, std::span<const Card> cards, bool listed);

/// Those whom this owner has made in this group, unless they log in through a provider or have become admins. Another
/// password does not count, since a pupil may forget it, and whoever found the card may have set it.
std::set<PlayerId> may_get_cards(storage::Connection& sql, std::string_view group, const PlayerId& maker);

/// Those who have a card of this very order that still works.
std::vector<Player> holders_of(storage::Connection& sql, const CardOrder& order);

/// Throws a Refusal unless each of them may get a card from the order's maker.
std::vector<Player> check_card_holders(storage::Connection& sql, const CardOrder& order,
                                       std::span<const PlayerId> players);

/// The old card stops working, and whoever used it is logged out.
void replace_card(storage::Connection& sql, const CardOrder& order, const Card& card);

}  // namespace tickhall::groups
