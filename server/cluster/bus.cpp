#include "cluster/bus.hpp"

#include <fmt/core.h>
#include <nats/nats.h>

#include <limits>
#include <stdexcept>
#include <thread>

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

class Subscription final : public Bus::Inbox {
 public:
  Subscription(natsConnection* connection, const std::string& subject) : connection_(connection) {
    natsSubscription* subscription = nullptr;
    check(natsConnection_SubscribeSync(&subscription, connection, subject.c_str()));
    subscription_.reset(subscription);
  }

  void take(std::chrono::milliseconds patience, const std::function<std::string(std::string_view)>& handle) override {
    natsMsg* message = nullptr;
    const natsStatus status = natsSubscription_NextMsg(&message, subscription_.get(), patience.count());
    if (status == NATS_CONNECTION_CLOSED || status == NATS_INVALID_SUBSCRIPTION) std::this_thread::sleep_for(patience);
    if (status != NATS_OK) return;
    const Owned<natsMsg> owned(message, natsMsg_Destroy);
    const std::string answer = handle(body_of(message));
    if (const char* asker = natsMsg_GetReply(message)) {
      natsConnection_Publish(connection_, asker, answer.data(), static_cast<int>(answer.size()));
    }
  }

 private:
  natsConnection* connection_;
  Owned<natsSubscription> subscription_{nullptr, natsSubscription_Destroy};
};

}  // namespace

struct Bus::Connection {
  Owned<natsConnection> nats{nullptr, natsConnection_Destroy};
};

Bus::Bus(const std::string& url) : connection_(std::make_unique<Connection>()) {
  natsConnection* nats = nullptr;
  check(natsConnection_Connect(&nats, options_for(url).get()));
  connection_->nats.reset(nats);
  largest_message_ = static_cast<std::size_t>(natsConnection_GetMaxPayload(nats));
}

Bus::~Bus() = default;

std::unique_ptr<Bus::Inbox> Bus::subscribe(const std::string& subject) {
  return std::make_unique<Subscription>(connection_->nats.get(), subject);
}

void Bus::publish(const std::string& subject, std::string_view message) {
  // Otherwise the library would keep it for NATS's return, when it is stale.
  if (natsConnection_Status(connection_->nats.get()) != NATS_CONN_STATUS_CONNECTED) return;
  natsConnection_Publish(connection_->nats.get(), subject.c_str(), message.data(), static_cast<int>(message.size()));
}

std::optional<std::string> Bus::ask(const std::string& subject, std::string_view question,
                                    std::chrono::milliseconds patience) {
  natsConnection* nats = connection_->nats.get();
  if (natsConnection_Status(nats) != NATS_CONN_STATUS_CONNECTED) return std::nullopt;
  natsMsg* answer = nullptr;
  const natsStatus status = natsConnection_Request(&answer, nats, subject.c_str(), question.data(),
                                                   static_cast<int>(question.size()), patience.count());
  const Owned<natsMsg> owned(answer, natsMsg_Destroy);
  return status == NATS_OK ? std::optional(std::string(body_of(answer))) : std::nullopt;
}

}  // namespace tickhall::cluster
