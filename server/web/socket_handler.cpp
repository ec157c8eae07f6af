#include "web/socket_handler.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "games/registry.hpp"
#include "matches/hosting/ticker.hpp"
#include "support/work_timer.hpp"
#include "web/faults.hpp"

namespace tickhall::web {
namespace {

using protocol::messages_a_second;
constexpr Rate message_rate{.burst = protocol::messages_in_a_burst,
                            .interval = Clock::duration(std::chrono::seconds(1)) / messages_a_second};

/// Whatever goes wrong is told to this socket, and disturbs no other.
template <typename Work>
void guarded(Socket& socket, const protocol::Subject& subject, const Work& work) {
  try {
    work();
  } catch (const std::exception&) {
    socket.send(protocol::encode(refusal_for(std::current_exception()), subject));
  }
}

/// A short message is covered by what its read costs. A match charges for its own work.
protocol::ClientMessage parse_and_charge(Socket& socket, std::string_view text, protocol::Subject& subject) {
  constexpr std::size_t longest_free = 256;
  if (text.size() <= longest_free) return protocol::parse_client_message(text, subject);
  const WorkTimer timer;
  try {
    protocol::ClientMessage message = protocol::parse_client_message(text, subject);
    socket.charge(timer.elapsed());
    return message;
  } catch (const Refusal&) {
    socket.charge(timer.elapsed());
    throw;
  }
}

}  // namespace

matches::ViewerId SocketHandler::connect(std::shared_ptr<Socket> socket, const std::optional<accounts::Login>& login) {
  const matches::ViewerId id = shard_->audiences().attach(socket);
  Line& line = lines_[id.serial] = {.id = id, .socket = std::move(socket)};
  if (login) {
    line.login = login->id;
    line.player = std::make_shared<const Player>(login->player);
    if (std::ranges::count(lately_logged_out_, login->id) > 0) close_as_logged_out(line);
  }
  if (closed_) close_as_stopping(line);
  return id;
}

void SocketHandler::hear(matches::ViewerId from, std::string_view text) {
  Line& line = lines_.at(from.serial);
  if (!admit_message(line)) return;
  protocol::Subject subject;
  guarded(*line.socket, subject, [&] {
    std::visit([&](auto&& message) { this->handle(line, std::forward<decltype(message)>(message)); },
               parse_and_charge(*line.socket, text, subject));
  });
}

void SocketHandler::hear_binary(matches::ViewerId from) {
  Line& line = lines_.at(from.serial);
  if (!admit_message(line)) return;
  line.socket->send(protocol::encode(Refusal(errors::bad_request, "Send JSON as a text message, not a binary one.")));
}

void SocketHandler::disconnect(matches::ViewerId viewer) {
  const auto found = lines_.find(viewer.serial);
  if (found == lines_.end()) return;
  followers_.remove(*found->second.socket);
  shard_->audiences().detach(viewer);
  lines_.erase(found);
}

void SocketHandler::logged_out(const accounts::LoginId& login) {
  constexpr std::size_t most_remembered = 256;
  lately_logged_out_.push_back(login);
  if (lately_logged_out_.size() > most_remembered) lately_logged_out_.pop_front();
  for (auto& [serial, line] : lines_) {
    if (line.login == login) close_as_logged_out(line);
  }
}

std::vector<accounts::LoginId> SocketHandler::logins() const {
  std::vector<accounts::LoginId> logins;
  for (const auto& [serial, line] : lines_) {
    if (line.player) logins.push_back(line.login);
  }
  return logins;
}

void SocketHandler::player_changed(const Player& player) {
  for (auto& [serial, line] : lines_) {
    if (line.player && line.player->id == player.id) line.player = std::make_shared<const Player>(player);
  }
  shard_->runner().player_changed(player);
  // A guest who makes an account brings their bests onto the leaderboards.
  followers_.note_change_of_all();
}

void SocketHandler::tick() {
  // Ticks that catch up have no reads between them, so it takes more than those to show that all is read.
  const bool quiet = lines_.empty() || ticks_ > last_heard_ + matches::Ticker::most_caught_up + 1;
  if (on_deaf_ && (quiet || ticks_ >= deaf_at_)) {
    deaf_ = true;
    std::exchange(on_deaf_, nullptr)();
  }
  if (on_all_closed_ && lines_.empty()) std::exchange(on_all_closed_, nullptr)();
  if (++ticks_ % (ticks_per_second / 2) == 0) followers_.tell();
  if (!deaf_) report_silences();
}

void SocketHandler::report_silences() {
  const auto find = [this](std::uint64_t serial) {
    const auto found = lines_.find(serial);
    return found == lines_.end() ? nullptr : &found->second.silence;
  };
  silence_watch_.check(ticks_, find,
                       [this](std::uint64_t serial) { shard_->audiences().report_silence(lines_.at(serial).id); });
}

void SocketHandler::stop_hearing(Task on_deaf) {
  constexpr Tick longest_hearing = 40;
  on_deaf_ = std::move(on_deaf);
  last_heard_ = ticks_;
  deaf_at_ = ticks_ + longest_hearing;
  // One that is made to wait would pass for one that has no more to say.
  for (auto& [serial, line] : lines_) line.socket->unthrottle();
}

void SocketHandler::close_all(Task on_closed) {
  closed_ = true;
  on_all_closed_ = std::move(on_closed);
  for (auto& [serial, line] : lines_) close_as_stopping(line);
}

void SocketHandler::handle(Line& line, protocol::ToMatch message) {
  shard_->send({line.id, line.player, std::move(message.match), std::move(message.command)});
}

void SocketHandler::handle(Line& line, const protocol::Start& start) {
  const std::string variant = start.daily ? std::string(games::daily_id) : start.variant;
  start_if_allowed(
      line, {.game = start.game, .variant = variant, .several_seats = start.seats > 1, .replaces = start.replaces},
      [this, start](const lobbies::Asker& asker) { starter_->start(asker, start); });
}

void SocketHandler::handle(Line& line, const protocol::Quick& quick) {
  start_if_allowed(line, {.several_seats = true},
                   [this, quick](const lobbies::Asker& asker) { starter_->quick(asker, quick); });
}

void SocketHandler::handle(Line& line, const protocol::Rematch& rematch) {
  start_if_allowed(line, {.several_seats = true},
                   [this, rematch](const lobbies::Asker& asker) { starter_->rematch(asker, rematch); });
}

void SocketHandler::handle(Line& line, const protocol::Follow& follow) {
  const auto follow_it = [this, serial = line.id.serial, game = follow.game](const games::Variant& variant) {
    followers_.add(*lines_.at(serial).socket, game, variant);
  };
  starter_->with_variant({line.id, line.player}, games::game_of(follow.game), follow.variant, follow_it);
}

void SocketHandler::handle(Line& line, const protocol::Unfollow& /*unfollow*/) {
  followers_.remove(*line.socket);
}

void SocketHandler::handle(Line& line, const protocol::Ping& ping) {
  line.socket->send(protocol::encode_pong(ping));
}

void SocketHandler::handle(Line& line, const protocol::Alive& /*alive*/) {
  line.silence.wanted = true;
  silence_watch_.hear(line.id.serial, line.silence, ticks_);
}

void SocketHandler::start_if_allowed(Line& line, StartLimits::Wish wish,
                                     const std::function<void(const lobbies::Asker&)>& start) {
  const lobbies::Asker asker{line.id, line.player};
  if (!asker.player) return start(asker);  // The starter has the refusal.
  wish.player = asker.player->id;
  if (start_limits_->admit(wish)) return start(asker);
  starter_->after(asker, *readers_, [this, asker, wish = std::move(wish), start]() -> Task {
    start_limits_->admit_slowly(wish);
    return [asker, start] { start(asker); };
  });
}

bool SocketHandler::admit_message(Line& line) {
  if (deaf_) return false;
  ++counts_.received;
  silence_watch_.hear(line.id.serial, line.silence, ticks_);
  last_heard_ = ticks_;
  if (line.messages.take(message_rate, Clock::now()) == Clock::duration::zero()) return true;
  line.socket->send(protocol::encode(Refusal(
      errors::rate_limited,
      fmt::format("A socket may send {} messages a second, in bursts of {}.", messages_a_second, message_rate.burst))));
  line.socket->close(CloseCode::policy);
  return false;
}

void SocketHandler::close_as_stopping(Line& line) {
  line.socket->send(protocol::encode(server_is_stopping()));
  line.socket->close(CloseCode::going_away);
}

void SocketHandler::close_as_logged_out(Line& line) {
  line.socket->send(protocol::encode(Refusal(errors::logged_out, "You have logged out.")));
  line.socket->close(CloseCode::policy);
}

}  // namespace tickhall::web
