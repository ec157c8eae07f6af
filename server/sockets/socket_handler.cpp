#include "sockets/socket_handler.hpp"

#include <algorithm>
#include <utility>

#include "http/faults.hpp"
#include "matches/hosting/ticker.hpp"
#include "protocol/messages/accounts.hpp"
#include "protocol/messages/door.hpp"
#include "protocol/messages/limits.hpp"
#include "protocol/messages/reactions.hpp"
#include "protocol/messages/requests.hpp"
#include "protocol/reactions.hpp"
#include "sockets/projector_scope.hpp"
#include "support/work_timer.hpp"

namespace tickhall::sockets {
namespace {

using protocol::messages_a_second;
constexpr Rate message_rate{.burst = protocol::messages_in_a_burst,
                            .interval = Clock::duration(std::chrono::seconds(1)) / messages_a_second};

/// It is checked here, so that a flood never reaches the match's shard.
void count_reaction(Allowance& reactions) {
  using protocol::reactions_a_second;
  constexpr Rate rate{.burst = protocol::reactions_in_a_burst,
                      .interval = Clock::duration(std::chrono::seconds(1)) / reactions_a_second};
  if (reactions.take(rate, Clock::now()) == Clock::duration::zero()) return;
  throw Refusal(errors::rate_limited, messages::too_many_reactions({.rate = reactions_a_second, .burst = rate.burst}));
}

/// Whatever goes wrong is told to this socket, and disturbs no other.
template <typename Work>
void guarded(Socket& socket, const protocol::Subject& subject, const Work& work) {
  try {
    work();
  } catch (const std::exception&) {
    socket.send(protocol::encode(http::refusal_for(std::current_exception()), subject));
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

void close_as_stopping(Socket& socket) {
  socket.close(server_is_stopping(), CloseCode::going_away);
}

void close_as_logged_out(Socket& socket) {
  socket.close({errors::logged_out, messages::logged_out()}, CloseCode::policy);
}

}  // namespace

SocketHandler::Client& SocketHandler::connect(std::shared_ptr<Socket> socket, const std::optional<Login>& login,
                                              const LoginId& projector) {
  const matches::ViewerId id = shard_->audiences().attach(socket);
  Client& client = clients_[id.serial] = {.id = id,
                                          .socket = std::move(socket),
                                          .login = login ? login->id : projector,
                                          .player = login ? std::make_shared<const Player>(login->player) : nullptr,
                                          .is_projector = !projector.empty()};
  if (std::ranges::count(lately_logged_out_, client.login) > 0) close_as_logged_out(*client.socket);
  if (closed_) close_as_stopping(*client.socket);
  return client;
}

void SocketHandler::receive(Client& client, std::string_view text) {
  if (!admit_message(client)) return;
  protocol::Subject subject;
  guarded(*client.socket, subject, [&] {
    protocol::ClientMessage parsed = parse_and_charge(*client.socket, text, subject);
    if (client.is_projector && !projector_may_send(parsed)) {
      throw Refusal(errors::login_required, messages::projector_only_watches());
    }
    std::visit([&](auto&& message) { this->handle(client, std::forward<decltype(message)>(message)); },
               std::move(parsed));
  });
}

void SocketHandler::receive_binary(Client& client) {
  if (!admit_message(client)) return;
  client.socket->send(protocol::encode(Refusal(errors::bad_request, messages::binary_message())));
}

void SocketHandler::disconnect(matches::ViewerId viewer) {
  const auto found = clients_.find(viewer.serial);
  if (found == clients_.end()) return;
  handle(found->second, protocol::Unready{});
  followers_.remove(*found->second.socket);
  subscriptions_.remove_all(*found->second.socket);
  shard_->audiences().detach(viewer);
  clients_.erase(found);
}

void SocketHandler::logged_out(const LoginId& login) {
  constexpr std::size_t most_remembered = 256;
  lately_logged_out_.push_back(login);
  if (lately_logged_out_.size() > most_remembered) lately_logged_out_.pop_front();
  for (auto& [serial, client] : clients_) {
    if (client.login == login) close_as_logged_out(*client.socket);
  }
}

std::vector<LoginId> SocketHandler::logins() const {
  std::vector<LoginId> logins;
  for (const auto& [serial, client] : clients_) {
    if (client.player) logins.push_back(client.login);
  }
  return logins;
}

void SocketHandler::player_changed(const Player& player) {
  for (auto& [serial, client] : clients_) {
    if (client.player && client.player->id == player.id) client.player = std::make_shared<const Player>(player);
  }
  shard_->runner().player_changed(player);
  // A guest who makes an account brings their bests onto the leaderboards.
  topics_->changes().note_all();
}

void SocketHandler::tick() {
  // No socket is read between the ticks that catch up after a stall, so a silence counts only if it is longer.
  const bool quiet = clients_.empty() || ticks_ > last_heard_ + matches::Ticker::most_caught_up + 1;
  if (on_reading_stopped_ && (quiet || ticks_ >= stop_reading_at_)) {
    reading_stopped_ = true;
    std::exchange(on_reading_stopped_, nullptr)();
  }
  if (on_all_closed_ && clients_.empty()) std::exchange(on_all_closed_, nullptr)();
  followers_.tick(++ticks_);
  if (ticks_ % (ticks_per_second / 10) == 0) topics_->poll();
  if (!reading_stopped_) report_silences();
}

void SocketHandler::report_silences() {
  const auto find = [this](std::uint64_t serial) {
    const auto found = clients_.find(serial);
    return found == clients_.end() ? nullptr : &found->second.silence;
  };
  silence_watch_.check(ticks_, find,
                       [this](std::uint64_t serial) { shard_->audiences().report_silence(clients_.at(serial).id); });
}

void SocketHandler::stop_reading(Task on_stopped) {
  constexpr Tick longest_wait = 40;
  on_reading_stopped_ = std::move(on_stopped);
  last_heard_ = ticks_;
  stop_reading_at_ = ticks_ + longest_wait;
  // A throttled socket would seem to have nothing more to send.
  for (auto& [serial, client] : clients_) client.socket->unthrottle();
}

void SocketHandler::close_all(Task on_closed) {
  closed_ = true;
  on_all_closed_ = std::move(on_closed);
  for (auto& [serial, client] : clients_) close_as_stopping(*client.socket);
}

void SocketHandler::handle(Client& client, protocol::ToMatch message) {
  if (std::holds_alternative<protocol::React>(message.command)) count_reaction(client.reactions);
  const bool early =
      std::holds_alternative<protocol::Input>(message.command) && client.inputs.allows_early_answer(ticks_);
  shard_->send(
      {client.id, client.player, std::move(message.match), std::move(message.command), early, client.is_projector});
}

void SocketHandler::handle(Client& client, const protocol::Start& start) {
  starter_->start({client.id, client.player}, start).run();
}

void SocketHandler::handle(Client& client, const protocol::Quick& quick) {
  starter_->quick({client.id, client.player}, quick).run();
}

void SocketHandler::handle(Client& client, const protocol::Rematch& rematch) {
  starter_->rematch({client.id, client.player}, rematch).run();
}

void SocketHandler::handle(Client& client, const protocol::Ready& ready) {
  if (!client.player) throw matches::login_required();
  client.is_ready = true;
  rounds_->ready({client.id, client.player}, ready);
}

void SocketHandler::handle(Client& client, const protocol::Unready& /*unready*/) {
  if (std::exchange(client.is_ready, false)) rounds_->unready(client.id);
}

void SocketHandler::handle(Client& client, const protocol::Follow& follow) {
  const auto follow_it = [this, serial = client.id.serial, game = follow.game](const games::Variant& variant) {
    followers_.add(*clients_.at(serial).socket, game, variant);
  };
  starter_->with_variant({client.id, client.player}, follow, follow_it).run();
}

void SocketHandler::handle(Client& client, const protocol::Unfollow& /*unfollow*/) {
  followers_.remove(*client.socket);
}

void SocketHandler::handle(Client& client, const protocol::Subscribe& subscribe) {
  subscriptions_.add(*client.socket, subscribe.topic);
}

void SocketHandler::handle(Client& client, const protocol::Unsubscribe& unsubscribe) {
  subscriptions_.remove(*client.socket, unsubscribe.topic);
}

void SocketHandler::handle(Client& client, const protocol::Ping& ping) {
  client.socket->send(protocol::encode_pong(ping));
}

void SocketHandler::handle(Client& client, const protocol::Alive& /*alive*/) {
  client.silence.wanted = true;
  silence_watch_.hear(client.id.serial, client.silence, ticks_);
}

bool SocketHandler::admit_message(Client& client) {
  if (reading_stopped_) return false;
  ++counts_.received;
  silence_watch_.hear(client.id.serial, client.silence, ticks_);
  last_heard_ = ticks_;
  if (client.messages.take(message_rate, Clock::now()) == Clock::duration::zero()) return true;
  const Message why = messages::too_many_messages({.rate = messages_a_second, .burst = message_rate.burst});
  client.socket->close({errors::rate_limited, why}, CloseCode::policy);
  return false;
}

Refusal server_is_stopping() {
  return {errors::stopping, messages::stopping()};
}

}  // namespace tickhall::sockets
