#include "crowd.hpp"

#include <algorithm>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <deque>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <utility>

#include "pilot.hpp"

namespace tickhall::bench {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using Tcp = asio::ip::tcp;

constexpr std::chrono::seconds patience{60};
constexpr unsigned http_1_1 = 11;

std::string host_of(const Tcp::endpoint& server) {
  return server.address().to_string() + ":" + std::to_string(server.port());
}

std::string make_guest(asio::io_context& context, const Tcp::endpoint& server) {
  Tcp::socket socket(context);
  socket.connect(server);
  http::request<http::empty_body> request(http::verb::post, "/api/v1/guests", http_1_1);
  request.set(http::field::host, host_of(server));
  request.prepare_payload();
  http::write(socket, request);

  beast::flat_buffer buffer;
  http::response<http::string_body> response;
  http::read(socket, buffer, response);
  if (response.result() != http::status::created) throw std::runtime_error("no guest was made: " + response.body());
  return nlohmann::json::parse(response.body()).at("token").get<std::string>();
}

void require_success(const beast::error_code& error) {
  if (error) throw std::runtime_error("a socket failed: " + error.message());
}

/// Carries one pilot's messages.
class Player {
 public:
  Player(asio::io_context& context, std::string token, Pilot pilot)
      : socket_(context), timer_(context), token_(std::move(token)), pilot_(std::move(pilot)) {}

  Pilot& pilot() { return pilot_; }

  void connect(const Tcp::endpoint& server) {
    socket_.next_layer().connect(server);
    socket_.next_layer().set_option(Tcp::no_delay(true));
    socket_.set_option(beast::websocket::stream_base::decorator([this](beast::websocket::request_type& request) {
      request.set(http::field::authorization, "Bearer " + token_);
    }));
    socket_.handshake(host_of(server), "/api/v1/ws");
  }

  void start(Clock::time_point first_beat) {
    next_beat_ = first_beat;
    read();
    await_beat();
  }

 private:
  void read() { socket_.async_read(incoming_, beast::bind_front_handler(&Player::on_read, this)); }

  void on_read(const beast::error_code& error, std::size_t size) {
    require_success(error);
    pilot_.receive({static_cast<const char*>(incoming_.cdata().data()), size}, Clock::now());
    incoming_.clear();
    read();
  }

  // Beats keep to the clock, so a slow server is sent no less.
  void await_beat() {
    timer_.expires_at(std::exchange(next_beat_, next_beat_ + Pilot::beat));
    timer_.async_wait(beast::bind_front_handler(&Player::on_beat, this));
  }

  void on_beat(const beast::error_code& error) {
    require_success(error);
    auto message = pilot_.next_message(Clock::now());
    if (!message) {
      await_beat();
      return;
    }
    outgoing_ = std::move(*message);
    socket_.async_write(asio::buffer(outgoing_), beast::bind_front_handler(&Player::on_written, this));
  }

  void on_written(const beast::error_code& error, std::size_t /*size*/) {
    require_success(error);
    await_beat();
  }

  beast::websocket::stream<Tcp::socket, false> socket_;
  asio::steady_timer timer_;
  std::string token_;
  Pilot pilot_;
  Clock::time_point next_beat_;
  beast::flat_buffer incoming_;
  std::string outgoing_;
};

}  // namespace

struct Crowd::State {
  asio::io_context context{1};
  Tcp::endpoint server;
  Tally tally;
  std::deque<Player> players;
};

Crowd::Crowd(std::uint16_t port, unsigned size) : state_(std::make_unique<State>()) {
  state_->server = {asio::ip::address_v4::loopback(), port};
  for (unsigned seed = 1; seed <= size; ++seed) {
    auto token = make_guest(state_->context, state_->server);
    state_->players.emplace_back(state_->context, std::move(token), Pilot(seed, state_->tally));
  }
}

Crowd::~Crowd() = default;

void Crowd::connect() {
  for (auto& player : state_->players) player.connect(state_->server);
}

void Crowd::start_playing() {
  // Spread over one beat, since people do not press keys in unison.
  const auto spacing = Clock::duration(Pilot::beat) / std::ssize(state_->players);
  auto first_beat = Clock::now();
  for (auto& player : state_->players) player.start(first_beat += spacing);
}

std::string Crowd::lasting_match() {
  Pilot& pilot = state_->players.front().pilot();
  pilot.drive_for_ever();
  return pilot.match();
}

Tally Crowd::play_for(Clock::duration time) {
  state_->context.run_for(time);
  return std::exchange(state_->tally, {});
}

void Crowd::await_answers() {
  const auto began = Clock::now();
  const auto answered = [began](Player& player) { return player.pilot().answered_up_to(began); };
  while (!std::ranges::all_of(state_->players, answered)) {
    if (Clock::now() > began + patience) throw std::runtime_error("some inputs were never answered by a frame");
    play_for(Pilot::beat);
  }
}

}  // namespace tickhall::bench
