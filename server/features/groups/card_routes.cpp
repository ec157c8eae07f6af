#include <algorithm>

#include "features/accounts/admission.hpp"
#include "features/accounts/credentials.hpp"
#include "features/groups/cards.hpp"
#include "features/groups/feature.hpp"
#include "features/groups/members.hpp"
#include "features/groups/name_list.hpp"
#include "protocol/json.hpp"
#include "support/crypto.hpp"

namespace tickhall::groups {
namespace {

using namespace http;
using storage::Connection;

/// With no key, the request is one of its own.
CardOrder order_in(Groups& feature, const Request& request, const PlayerId& maker, const Fields& body) {
  constexpr std::size_t shortest = 16;
  constexpr std::size_t longest = 128;
  if (!feature.accounts.uses_passwords) throw Refusal(errors::passwords_off, messages::cards_need_passwords());
  const std::string key = body.has("key") ? body.text("key") : random_text(40);
  if (key.size() < shortest || key.size() > longest) {
    throw Refusal(errors::bad_request, messages::card_key_length({.least = shortest, .most = longest}));
  }
  return feature.database.read([&](Connection& sql) { return order_cards(sql, request.parameters.at(0), maker, key); });
}

/// Counts the cards against the request's address, unless `give` throws.
void count_cards(Groups& feature, const Request& request, std::size_t cards, const Task& give) {
  Attempt attempt(request);
  try {
    for (std::size_t card = 0; card < cards; ++card) attempt.count(feature.cards);
    give();
  } catch (const std::exception&) {
    attempt.forgive();
    throw;
  }
}

Response cards_response(std::span<const Card> cards) {
  Json described = Json::array();
  for (const Card& card : cards) described.push_back({{"player", card.player}, {"password", card.password}});
  return json_response(201, {{"cards", described}});
}

std::vector<ListedName> examine(Connection& sql, const CardOrder& order, const Fields& body) {
  std::vector<ListedName> names = read_names(sql, body);
  find_holders(sql, order, names);
  return names;
}

std::int64_t count_new(std::span<const ListedName> names) {
  return std::ranges::count_if(names, [](const ListedName& listed) { return !listed.made; });
}

Response check_accounts(Groups& feature, const Request& request) {
  const PlayerId maker = login_of(request, feature.players).player.id;
  const Fields body = Fields::parse(request.body);
  const CardOrder order = order_in(feature, request, maker, body);
  return json_response(
      200, describe_faults(feature.database.read([&](Connection& sql) { return examine(sql, order, body); })));
}

Response add_accounts(Groups& feature, const Request& request) {
  const PlayerId maker = login_of(request, feature.players).player.id;
  const Fields body = Fields::parse(request.body);
  const CardOrder order = order_in(feature, request, maker, body);
  const bool listed = body.flag_or("listed", false);
  const accounts::Admission admission = accounts::admission_of(feature.accounts.settings, body, maker);
  std::vector<ListedName> names = feature.database.read([&](Connection& sql) { return examine(sql, order, body); });
  check_faultless(names);

  std::vector<Card> cards;
  count_cards(feature, request, static_cast<std::size_t>(count_new(names)), [&] {
    for (const ListedName& each : names) {
      cards.push_back(draw_card(order, each.made.value_or(Player{.id = random_id(), .name = each.name})));
    }
    feature.database.write([&](Connection& sql) {
      check_role(sql, order.group, maker, Role::owner);
      // Somebody may have taken a name meanwhile, or a second press have come first.
      find_holders(sql, order, names);
      check_faultless(names);
      std::vector<Card> fresh;
      for (std::size_t index = 0; index < names.size(); ++index) {
        if (const std::optional<Player>& made = names[index].made) {
          cards[index] = {*made, password_for(order, made->id)};
        } else {
          fresh.push_back(cards[index]);
        }
      }
      if (fresh.empty()) return;
      accounts::admit(sql, admission, std::ssize(fresh));
      check_room(sql, order.group, std::ssize(fresh));
      make_accounts(sql, order, fresh, listed);
    });
  });
  return cards_response(cards);
}

Response give_cards(Groups& feature, const Request& request) {
  const PlayerId maker = login_of(request, feature.players).player.id;
  const Fields body = Fields::parse(request.body);
  const CardOrder order = order_in(feature, request, maker, body);
  const std::vector<PlayerId> players = body.texts("players");
  if (players.empty() || players.size() > most_cards_at_once) {
    throw Refusal(errors::bad_request, messages::cards_count({.most = most_cards_at_once}));
  }
  const auto check = [&](Connection& sql) { return check_card_holders(sql, order, players); };
  std::vector<Card> cards;
  count_cards(feature, request, players.size(), [&] {
    for (Player& holder : feature.database.read(check)) cards.push_back(draw_card(order, std::move(holder)));
    feature.database.write([&](Connection& sql) {
      check(sql);
      for (const Card& card : cards) replace_card(sql, order, card);
    });
  });
  feature.accounts.notices.deliver_now();
  return cards_response(cards);
}

}  // namespace

/// They keep off the pool of passwords, where they would hold up logins.
std::vector<Route> card_routes(Groups& feature) {
  return {
      {"POST", "/groups/{id}/accounts/check", Pool::files, with(feature, check_accounts), &feature.changes},
      {"POST", "/groups/{id}/accounts", Pool::files, with(feature, add_accounts), &feature.changes},
      {"POST", "/groups/{id}/cards", Pool::files, with(feature, give_cards), &feature.changes},
  };
}

}  // namespace tickhall::groups
