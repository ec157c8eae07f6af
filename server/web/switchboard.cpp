#include "web/switchboard.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "games/registry.hpp"
#include "web/faults.hpp"

namespace tickhall::web {
namespace {

constexpr int messages_a_second = 120;
constexpr Rate message_rate{.burst = 300, .interval = Clock::duration(std::chrono::seconds(1)) / messages_a_second};

/// Whatever goes wrong is told to this socket, and disturbs no other.
template <typename Work>
void guarded(Socket& socket, const protocol::Subject& subject, const Work& work) {
  try {
    work();
  } catch (const std::exception&) {
    socket.send(protocol::encode(refusal_for(std::current_exception()), subject));
  }
}

}  // namespace

matches::ViewerId Switchboard::connect(std::shared_ptr<Socket> socket, const std::optional<accounts::Login>& login) {
  const matches::ViewerId id = shard_->audiences().attach(socket);
  Line& line = lines_[id.serial] = {.id = id, .socket = std::move(socket)};
  if (login) {
    line.login = login->id;
    line.player = std::make_shared<const Player>(login->player);
    if (std::ranges::count(lately_logged_out_, login->id) > 0) close_as_logged_out(line);
  }
  return id;
}

void Switchboard::hear(matches::ViewerId from, std::string_view text) {
  Line& line = lines_.at(from.serial);
  if (!within_rate(line)) return;
  protocol::Subject subject;
  guarded(*line.socket, subject, [&] {
    std::visit([&](auto&& message) { this->handle(line, std::forward<decltype(message)>(message)); },
               protocol::parse_client_message(text, subject));
  });
}

void Switchboard::hear_binary(matches::ViewerId from) {
  Line& line = lines_.at(from.serial);
  if (!within_rate(line)) return;
  line.socket->send(protocol::encode(Refusal(errors::bad_request, "Send JSON as a text message, not a binary one.")));
}

void Switchboard::disconnect(matches::ViewerId viewer) {
  const auto found = lines_.find(viewer.serial);
  if (found == lines_.end()) return;
  handle(found->second, protocol::Unfollow{});
  shard_->audiences().detach(viewer);
  lines_.erase(found);
}

void Switchboard::logged_out(const accounts::LoginId& login) {
  constexpr std::size_t most_remembered = 256;
  lately_logged_out_.push_back(login);
  if (lately_logged_out_.size() > most_remembered) lately_logged_out_.pop_front();
  for (auto& [serial, line] : lines_) {
    if (line.login == login) close_as_logged_out(line);
  }
}

void Switchboard::player_changed(const Player& player) {
  for (auto& [serial, line] : lines_) {
    if (line.player && line.player->id == player.id) line.player = std::make_shared<const Player>(player);
  }
  shard_->host().player_changed(player);
  // A guest who makes an account brings their bests onto the leaderboards.
  for (const auto& [variant, lines] : followers_) changed_.insert(variant);
}

void Switchboard::leaderboard_changed(const GameVariant& variant) {
  if (followers_.contains(variant)) changed_.insert(variant);
}

void Switchboard::tick() {
  if (on_all_closed_ && lines_.empty()) std::exchange(on_all_closed_, nullptr)();
  if (++ticks_ % (ticks_per_second / 2) != 0) return;
  for (const GameVariant& variant : std::exchange(changed_, {})) {
    const auto found = followers_.find(variant);
    if (found == followers_.end()) continue;
    const protocol::Encoded message = protocol::encode_leaderboard_change(variant.first, variant.second);
    for (const Line* line : found->second) line->socket->send(message);
  }
}

void Switchboard::close_all(Task on_closed) {
  on_all_closed_ = std::move(on_closed);
  for (auto& [serial, line] : lines_) line.socket->close(CloseCode::going_away);
}

void Switchboard::handle(Line& line, protocol::ToMatch message) {
  shard_->send({line.id, line.player, std::move(message.match), std::move(message.command)});
}

void Switchboard::handle(Line& line, const protocol::Start& start) {
  const games::Game& game = games::game_of(start.game);
  if (start.seats != 1) throw Refusal(errors::bad_request, "\"seats\" must be 1 for this variant.");
  if (start.daily) throw Refusal(errors::bad_request, "This variant has no daily challenge.");
  with_variant(line, game, start.variant, [this, &game](const Line& asker, const games::Variant& variant) {
    shard_->start(asker.id, asker.player, game, variant);
  });
}

void Switchboard::handle(Line& line, const protocol::Follow& follow) {
  with_variant(line, games::game_of(follow.game), follow.variant, [this, follow](Line& asker, const games::Variant&) {
    handle(asker, protocol::Unfollow{});
    followers_[asker.following.emplace(follow.game, follow.variant)].insert(&asker);
  });
}

void Switchboard::handle(Line& line, const protocol::Unfollow& /*unfollow*/) {
  if (!line.following) return;
  const auto found = followers_.find(*line.following);
  found->second.erase(&line);
  if (found->second.empty()) followers_.erase(found);
  line.following.reset();
}

void Switchboard::handle(Line& line, const protocol::Ping& ping) {
  line.socket->send(protocol::encode_pong(ping));
}

/// At once for a built-in variant. One of the library is read from the database first.
void Switchboard::with_variant(Line& line, const games::Game& game, const std::string& id, const UseVariant& use) {
  if (game.read_levels == nullptr || games::find_variant(game, id) != nullptr) {
    return use(line, games::variant_of(game, id));
  }
  const bool queued = readers_->submit([this, serial = line.id.serial, &game, id, use] {
    std::function<void(Line&)> task;
    try {
      task = [use, variant = find_variant_(game, id)](Line& asker) { use(asker, variant); };
    } catch (const std::exception&) {
      task = [fault = std::current_exception()](Line&) { std::rethrow_exception(fault); };
    }
    shard_->loop().post([this, serial, task] { on_line(serial, task); });
  });
  if (!queued) throw too_busy();
}

void Switchboard::on_line(std::uint64_t serial, const std::function<void(Line&)>& task) {
  const auto found = lines_.find(serial);
  if (found != lines_.end()) guarded(*found->second.socket, {}, [&] { task(found->second); });
}

bool Switchboard::within_rate(Line& line) {
  if (line.messages.take(message_rate, Clock::now()) == Clock::duration::zero()) return true;
  line.socket->send(protocol::encode(Refusal(
      errors::rate_limited,
      fmt::format("A socket may send {} messages a second, in bursts of {}.", messages_a_second, message_rate.burst))));
  line.socket->close(CloseCode::policy);
  return false;
}

void Switchboard::close_as_logged_out(Line& line) {
  line.socket->send(protocol::encode(Refusal(errors::logged_out, "You have logged out.")));
  line.socket->close(CloseCode::policy);
}

}  // namespace tickhall::web
