#include "cluster/bus.hpp"

#include <fmt/core.h>
#include <nats/nats.h>

#include <algorithm>
#include <limits>
#include <mutex>
#include <stdexcept>
#include <thread>

#include "support/allowance.hpp"
#include "support/log.hpp"

namespace tickhall::cluster {
namespace {

template <typename Thing>
using Owned = std::unique_ptr<Thing, void (*)(Thing*)>;

/// The library's longer texts can quote the URL.
void check(natsStatus status) {
  if (status == NATS_OK) return;
  const char* why = status == NATS_NO_SERVER ? "nothing answers there" : natsStatus_GetText(status);
  throw std::runtime_error(fmt::format("Cannot connect to NATS at the URL of --bus: {}.", why));
}

std::string_view body_of(const natsMsg* message) {
  return {natsMsg_GetData(message), static_cast<std::size_t>(natsMsg_GetDataLength(message))};
}

void log_loss(natsConnection* connection, void* /*unused*/) {
  if (!natsConnection_IsClosed(connection)) log::error("NATS is away, so other servers cannot be reached.");
}

void log_return(natsConnection* /*connection*/, void* /*unused*/) {
  log::info("NATS is back.");
}

void log_fault(natsConnection* /*connection*/, natsSubscription* /*subscription*/, natsStatus fault, void* /*unused*/) {
  log::warning("NATS reports a fault.", {{"why", natsStatus_GetText(fault)}});
}

Owned<natsOptions> options_for(const std::string& url) {
  natsOptions* options = nullptr;
  check(natsOptions_Create(&options));
  Owned<natsOptions> owned(options, natsOptions_Destroy);
  check(natsOptions_SetURL(options, url.c_str()));
  check(natsOptions_SetSecure(options, url.starts_with("tls://")));  // The library does not mind the scheme.
  check(natsOptions_SetName(options, "tickhall"));
  check(natsOptions_SetSendAsap(options, true));
  check(natsOptions_SetMaxReconnect(options, std::numeric_limits<int>::max()));
  check(natsOptions_SetReconnectWait(options, 250));
  // These notice a NATS that hangs, and keep it from holding up a stop.
  check(natsOptions_SetTimeout(options, 1000));
  check(natsOptions_SetWriteDeadline(options, 1000));
  check(natsOptions_SetPingInterval(options, 2000));
  check(natsOptions_SetFailRequestsOnDisconnect(options, true));
  check(natsOptions_SetDisconnectedCB(options, log_loss, nullptr));
  check(natsOptions_SetReconnectedCB(options, log_return, nullptr));
  check(natsOptions_SetErrorHandler(options, log_fault, nullptr));
  return owned;
}

using Nats = std::shared_ptr<natsConnection>;

Nats connect(const std::string& url) {
  natsConnection* nats = nullptr;
  check(natsConnection_Connect(&nats, options_for(url).get()));
  return {nats, natsConnection_Destroy};
}

bool is_connected(const Nats& nats) {
  return natsConnection_Status(nats.get()) == NATS_CONN_STATUS_CONNECTED;
}

}  // namespace

/// The library reconnects by itself, but gives up for good on some errors, such as a password that is refused twice.
class Bus::Connection {
 public:
  explicit Connection(std::string url) : url_(std::move(url)), nats_(connect(url_)) {}

  Nats get() {
    const std::scoped_lock lock(mutex_);
    if (natsConnection_IsClosed(nats_.get()) && Clock::now() >= next_try_) replace();
    return nats_;
  }

 private:
  void replace() {
    try {
      nats_ = connect(url_);
      log::info("NATS is back.");
    } catch (const std::runtime_error& error) {
      log::error("NATS has shut this server out, and will be tried again.", {{"why", error.what()}});
    }
    next_try_ = Clock::now() + std::chrono::seconds(1);
  }

  std::string url_;
  std::mutex mutex_;
  Nats nats_;
  Clock::time_point next_try_;
};

class Bus::Subscription final : public Inbox {
 public:
  Subscription(Connection& connection, std::string subject) : connection_(&connection), subject_(std::move(subject)) {
    check(renew());
  }

  void take(std::chrono::milliseconds patience, const std::function<std::string(std::string_view)>& handle) override {
    natsMsg* message = nullptr;
    natsStatus status = renew();
    if (status == NATS_OK) status = natsSubscription_NextMsg(&message, subscription_.get(), patience.count());
    if (status != NATS_OK && status != NATS_TIMEOUT && status != NATS_SLOW_CONSUMER)
      std::this_thread::sleep_for(patience);
    if (status != NATS_OK) return;
    const Owned<natsMsg> owned(message, natsMsg_Destroy);
    const std::string answer = handle(body_of(message));
    if (const char* asker = natsMsg_GetReply(message)) {
      natsConnection_Publish(nats_.get(), asker, answer.data(), static_cast<int>(answer.size()));
    }
  }

 private:
  /// If the connection is a new one.
  natsStatus renew() {
    Nats current = connection_->get();
    if (current == nats_) return NATS_OK;
    natsSubscription* subscription = nullptr;
    const natsStatus status = natsConnection_SubscribeSync(&subscription, current.get(), subject_.c_str());
    if (status != NATS_OK) return status;
    subscription_.reset(subscription);
    nats_ = std::move(current);
    return NATS_OK;
  }

  Connection* connection_;
  std::string subject_;
  Nats nats_;
  Owned<natsSubscription> subscription_{nullptr, natsSubscription_Destroy};
};

Bus::Bus(const std::string& url) : connection_(std::make_unique<Connection>(url)) {}

Bus::~Bus() = default;

std::unique_ptr<Bus::Inbox> Bus::subscribe(const std::string& subject) {
  return std::make_unique<Subscription>(*connection_, subject);
}

void Bus::publish(const std::string& subject, std::string_view message) {
  const Nats nats = connection_->get();
  if (!is_connected(nats)) return;  // Or the library would keep it for NATS's return, when it is stale.
  natsConnection_Publish(nats.get(), subject.c_str(), message.data(), static_cast<int>(message.size()));
}

std::optional<std::string> Bus::ask(const std::string& subject, std::string_view question,
                                    std::chrono::milliseconds patience) {
  const Nats nats = connection_->get();
  if (!is_connected(nats)) return std::nullopt;
  natsMsg* answer = nullptr;
  const natsStatus status = natsConnection_Request(&answer, nats.get(), subject.c_str(), question.data(),
                                                   static_cast<int>(question.size()), patience.count());
  const Owned<natsMsg> owned(answer, natsMsg_Destroy);
  return status == NATS_OK ? std::optional(std::string(body_of(answer))) : std::nullopt;
}

std::size_t Bus::largest_message() {
  constexpr std::int64_t least = 1024;
  return static_cast<std::size_t>(
      std::max<std::int64_t>(natsConnection_GetMaxPayload(connection_->get().get()), least));
}

}  // namespace tickhall::cluster
