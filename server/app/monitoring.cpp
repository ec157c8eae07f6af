#include "app/monitoring.hpp"

#include <prometheus/text_serializer.h>

#include <algorithm>
#include <functional>
#include <limits>

#include "protocol/messages/requests.hpp"
#include "protocol/refusal_counts.hpp"
#include "support/waiting.hpp"

namespace tickhall::app {
namespace {

using http::Request;
using http::Response;
using prometheus::ClientMetric;
using prometheus::MetricType;
using sockets::SocketCounts;
using sockets::SocketHandler;
using Fault = admin::Health::Fault;
using Labels = std::vector<ClientMetric::Label>;

struct ShardReport {
  std::size_t sockets = 0;
  SocketCounts counts;
  std::size_t matches = 0;
  std::size_t waiting_requests = 0;
  std::size_t unstored = 0;
  std::optional<std::string> storage_fault;
};

ShardReport report_of(SocketHandler& sockets) {
  const matches::MatchRunner& runner = sockets.shard().runner();
  return {.sockets = sockets.open_sockets(),
          .counts = sockets.counts(),
          .matches = runner.matches_in_memory(),
          .waiting_requests = runner.waiting_requests(),
          .unstored = runner.journal().waiting(),
          .storage_fault = runner.journal().fault()};
}

/// By shard, with nothing for one that does not answer in time.
std::vector<std::optional<ShardReport>> ask_shards(Parts& server) {
  const Clock::time_point deadline = Clock::now() + std::chrono::seconds(3);
  std::vector<std::future<ShardReport>> answers;
  answers.reserve(server.sockets.size());
  for (SocketHandler& handler : server.sockets) {
    answers.push_back(ask(handler.shard().loop(), [&handler] { return report_of(handler); }));
  }
  std::vector<std::optional<ShardReport>> reports;
  for (std::future<ShardReport>& answer : answers) {
    const bool ready = answer.wait_until(deadline) == std::future_status::ready;
    reports.push_back(ready ? std::optional(answer.get()) : std::nullopt);
  }
  return reports;
}

std::optional<Fault> fault_of(Parts& server, const std::vector<std::optional<ShardReport>>& shards) {
  for (const std::optional<ShardReport>& shard : shards) {
    if (!shard) return Fault{"shard", ""};
    if (shard->storage_fault) return Fault{"storage", *shard->storage_fault};
  }
  if (const auto fault = server.probe.fault()) return Fault{"database", *fault};
  return std::nullopt;
}

std::optional<std::string> obstacle(Parts& server, bool for_operator) {
  const std::optional<Fault> fault = fault_of(server, ask_shards(server));
  if (!fault) return std::nullopt;
  if (fault->part == "shard") return "a shard does not answer";
  // The database's own words can name its host, its user or a path.
  return (fault->part == "storage" ? "matches cannot be stored" : "the database takes no writes") +
         (for_operator ? ": " + fault->detail : "");
}

double seconds_of(std::int64_t microseconds) {
  return std::chrono::duration<double>(std::chrono::microseconds(microseconds)).count();
}

/// Families of metrics, each followed by its samples.
class MetricFamilies {
 public:
  MetricFamilies& family(MetricType type, const std::string& name, const std::string& help) {
    families_.push_back({.name = "tickhall_" + name, .help = help, .type = type});
    return *this;
  }

  void add(std::integral auto value, Labels labels = {}) {
    ClientMetric& sample = next(std::move(labels));
    sample.counter.value = sample.gauge.value = static_cast<double>(value);
  }

  void add(const Durations& durations, Labels labels = {}) {
    ClientMetric::Histogram& histogram = next(std::move(labels)).histogram;
    histogram.sample_sum = seconds_of(durations.sum_us());
    for (std::size_t bucket = 0; bucket <= Durations::bounds_us.size(); ++bucket) {
      const bool last = bucket == Durations::bounds_us.size();
      histogram.sample_count += durations.count(bucket);
      histogram.bucket.push_back({histogram.sample_count, last ? std::numeric_limits<double>::infinity()
                                                               : seconds_of(Durations::bounds_us.at(bucket))});
    }
  }

  [[nodiscard]] std::string text() const { return prometheus::TextSerializer().Serialize(families_); }

 private:
  ClientMetric& next(Labels labels) {
    return families_.back().metric.emplace_back(ClientMetric{.label = std::move(labels)});
  }

  std::vector<prometheus::MetricFamily> families_;
};

Labels shard_label(std::size_t index) {
  return {{"shard", std::to_string(index)}};
}

void add_ticks(MetricFamilies& metrics, const std::vector<const matches::TickHealth*>& tick_health) {
  metrics.family(MetricType::Histogram, "tick_lateness_seconds", "How long after its time a tick began.");
  for (std::size_t shard = 0; shard < tick_health.size(); ++shard)
    metrics.add(tick_health[shard]->lateness, shard_label(shard));
  metrics.family(MetricType::Counter, "ticks_slipped_total", "Ticks that were left out after a stall.");
  for (std::size_t shard = 0; shard < tick_health.size(); ++shard)
    metrics.add(tick_health[shard]->slipped.load(), shard_label(shard));
}

void add_shards(MetricFamilies& metrics, const std::vector<std::optional<ShardReport>>& reports) {
  const auto add = [&](MetricType type, const char* name, const char* help, const auto& value_of) {
    metrics.family(type, name, help);
    for (std::size_t shard = 0; shard < reports.size(); ++shard) {
      if (reports[shard]) metrics.add(std::invoke(value_of, *reports[shard]), shard_label(shard));
    }
  };
  const auto count = [&](const char* name, const char* help, std::uint64_t SocketCounts::* counter) {
    add(MetricType::Counter, name, help, [counter](const ShardReport& report) { return report.counts.*counter; });
  };
  add(MetricType::Gauge, "sockets", "Open WebSockets.", &ShardReport::sockets);
  add(MetricType::Gauge, "matches", "Matches in memory.", &ShardReport::matches);
  add(MetricType::Gauge, "waiting_requests", "Requests that wait for a match to load.", &ShardReport::waiting_requests);
  add(MetricType::Gauge, "unstored_writes", "Starts, pieces of logs and results that wait for the database.",
      &ShardReport::unstored);
  count("messages_received_total", "Messages from sockets.", &SocketCounts::received);
  count("messages_sent_total", "Messages to sockets, frames included.", &SocketCounts::sent);
  count("frames_dropped_total", "Frames that a newer one replaced before a slow reader got them.",
        &SocketCounts::dropped_frames);
  count("sockets_cut_total", "Sockets that were cut off for not reading or not answering.", &SocketCounts::cut);
  count("read_pauses_total", "Times that a socket had to wait for its share of the shard.", &SocketCounts::pauses);
}

void add_pools(MetricFamilies& metrics, const std::vector<const WorkerPool*>& pools) {
  metrics.family(MetricType::Gauge, "queue_depth", "Tasks that wait for a worker.");
  for (const WorkerPool* pool : pools) metrics.add(pool->waiting(), {{"pool", pool->name()}});
  metrics.family(MetricType::Counter, "queue_overflows_total", "Tasks that found their queue full.");
  for (const WorkerPool* pool : pools) metrics.add(pool->overflows(), {{"pool", pool->name()}});
}

bool is_from_operator(const Request& request, const Settings& settings) {
  const std::string_view forwarded_for = header(request, "x-forwarded-for");
  // A proxy that uses only these headers has forwarded it for somebody whose address is not read.
  const bool for_unknown =
      forwarded_for.empty() && (request.headers.contains("forwarded") || request.headers.contains("x-real-ip"));
  const auto& networks = settings.metrics_from.empty() ? http::loopback_networks() : settings.metrics_from;
  return !for_unknown && comes_from(networks, request.peer, forwarded_for, settings.http.trusted_proxies);
}

/// 200 if every shard answers and the database takes writes. Otherwise 503, with the reason.
Response show_readiness(Parts& server, const Request& request) {
  const std::optional<std::string> why = obstacle(server, is_from_operator(request, server.settings));
  return {.status = why ? 503U : 200U,
          .headers = {{"Content-Type", "text/plain"}, {"Cache-Control", "no-store"}},
          .body = why ? "not ready: " + *why + "\n" : "ok\n"};
}

void check_may_read_metrics(const Request& request, const Settings& settings) {
  if (!is_from_operator(request, settings)) throw Refusal(errors::forbidden, messages::metrics_forbidden());
}

Response show_metrics(Parts& server) {
  MetricFamilies metrics;
  add_ticks(metrics, server.tick_health);
  add_shards(metrics, ask_shards(server));
  add_pools(metrics, all_of(server.pools));
  metrics.family(MetricType::Gauge, "sockets_limit", "The sockets at which newcomers are refused.")
      .add(server.connections.most_sockets());
  metrics.family(MetricType::Gauge, "http_connections", "Open connections that are not WebSockets.")
      .add(server.connections.connections());
  metrics.family(MetricType::Histogram, "commit_seconds", "How long a writing transaction took.")
      .add(server.database.commit_times());
  metrics.family(MetricType::Counter, "commit_failures_total", "Writing transactions that the database failed.")
      .add(server.database.failed_commits());
  if (server.cluster) {
    metrics.family(MetricType::Gauge, "servers_in_contact", "Other servers that this one hears on the bus.")
        .add(server.cluster->reachable_servers());
  }
  metrics.family(MetricType::Counter, "refusals_total", "Errors sent over HTTP or a socket.");
  for (const auto& [code, count] : protocol::refusal_counts()) metrics.add(count, {{"code", std::string(code)}});
  return {.headers = {{"Content-Type", "text/plain; version=0.0.4; charset=utf-8"}, {"Cache-Control", "no-store"}},
          .body = metrics.text()};
}

Response show_health(const Request& /*request*/) {
  return {.headers = {{"Content-Type", "text/plain"}}, .body = "ok\n"};
}

}  // namespace

admin::Health health_of(Parts& server) {
  const std::vector<std::optional<ShardReport>> shards = ask_shards(server);
  admin::Health health{.fault = fault_of(server, shards), .most_sockets = server.connections.most_sockets()};
  for (const std::optional<ShardReport>& shard : shards) {
    if (!shard) continue;
    health.sockets += shard->sockets;
    health.matches += shard->matches;
    health.unstored += shard->unstored;
  }
  for (const matches::TickHealth* ticks : server.tick_health) {
    health.slipped_ticks = std::max(health.slipped_ticks, ticks->slipped.load());
  }
  if (server.cluster) health.servers += server.cluster->reachable_servers();
  return health;
}

std::vector<http::Route> monitoring_routes(Parts& server) {
  std::vector<http::Route> routes{
      {"GET", "/healthz", http::Pool::none, show_health},
      {"GET", "/readyz", http::Pool::monitoring,
       [&server](const Request& request) { return show_readiness(server, request); }},
      {"GET", "/metrics", http::Pool::monitoring, [&server](const Request&) { return show_metrics(server); }}};
  routes.back().check = [&server](const Request& request) { check_may_read_metrics(request, server.settings); };
  // An operator needs these most when the server is full.
  for (http::Route& route : routes) route.even_when_full = route.open_to_strangers = true;
  // Behind a proxy, strangers too may come from loopback, so only the networks that the operator names need no login.
  routes.back().open_to_strangers = !server.settings.metrics_from.empty();
  return routes;
}

}  // namespace tickhall::app
