#include "web/router.hpp"

#include <fmt/format.h>

#include "support/text.hpp"
#include "web/address_limits.hpp"
#include "web/credentials.hpp"
#include "web/faults.hpp"
#include "web/monitoring.hpp"
#include "web/page.hpp"
#include "web/static_files.hpp"

namespace tickhall::web {
namespace {

using OnAnswer = std::function<void(Answer)>;

constexpr std::string_view api_prefix = "/api/v1";

const std::vector<Route>& all_routes() {
  static const std::vector<Route> routes = [] {
    std::vector<Route> all;
    for (const auto& some : {player_routes(), account_routes(), bot_routes(), leaderboard_routes(), match_routes(),
                             lobby_routes(), game_routes(), level_routes(), draft_routes()}) {
      all.insert(all.end(), some.begin(), some.end());
    }
    return all;
  }();
  return routes;
}

/// The request's segments that stand for the pattern's {…}, if it matches.
std::optional<std::vector<std::string>> match_path(std::string_view pattern, const Request& request,
                                                   std::string_view prefix = "") {
  const std::string whole = std::string(prefix).append(pattern);
  const auto wanted = split(whole, '/');
  const auto& given = request.target.segments;
  if (wanted.size() != given.size()) return std::nullopt;
  std::vector<std::string> parameters;
  for (std::size_t index = 0; index < given.size(); ++index) {
    if (wanted[index].starts_with('{')) {
      parameters.push_back(given[index]);
    } else if (wanted[index] != given[index]) {
      return std::nullopt;
    }
  }
  return parameters;
}

Answer guarded(const std::function<Answer()>& handler) {
  try {
    return handler();
  } catch (const std::exception&) {
    return response_for(std::current_exception());
  }
}

void answer_on(WorkerPool& pool, std::function<Answer()> handler, const OnAnswer& on_answer) {
  if (!pool.submit([handler = std::move(handler), on_answer] { on_answer(guarded(handler)); })) {
    throw too_busy();
  }
}

Response wrong_method(const std::vector<std::string_view>& allowed) {
  const std::string list = fmt::to_string(fmt::join(allowed, ", "));
  Response response = error_response({errors::method_not_allowed, "This address takes only " + list + "."});
  response.headers.emplace_back("Allow", list);
  return response;
}

Upgrade admit_socket(Site& site, const Request& request) {
  std::optional<accounts::Login> login = login_if_any(request, site.players);
  const bool seated = login && site.start_limits.look_up(login->player.id);
  Permit permit = site.connections.admit_socket(seated ? login->player.id : "");
  return {std::move(login), std::move(permit)};
}

void upgrade(Site& site, const Request& request, const OnAnswer& on_answer) {
  check_origin(request, site.settings);
  answer_on(site.pools.reads, [&site, request] { return admit_socket(site, request); }, on_answer);
}

void call_api(Site& site, Request request, const OnAnswer& on_answer) {
  std::vector<std::string_view> allowed;
  for (const Route& route : all_routes()) {
    auto parameters = match_path(route.path, request, api_prefix);
    if (!parameters) continue;
    if (route.method != request.method) {
      allowed.push_back(route.method);
      continue;
    }
    if (route.for_newcomers) site.connections.check_room_for_newcomer();
    if (route.limit != nullptr) Attempt(site.settings, request).count(site.limits.*route.limit);
    request.parameters = std::move(*parameters);
    answer_on(
        site.pools.*route.pool, [&site, &route, request = std::move(request)] { return route.handler(site, request); },
        on_answer);
    return;
  }
  if (allowed.empty()) throw Refusal(errors::not_found, "The API has no such address.");
  on_answer(wrong_method(allowed));
}

void show_page(Site& site, const Request& request, const OnAnswer& on_answer) {
  const auto with_preview = [&site, request, on_answer] {
    on_answer(guarded([&] { return serve_page(request, site.settings, preview_of(site, request.target)); }));
  };
  // A server too busy for a preview still gives the page, which can then say that it is busy.
  if (!site.pools.reads.submit(with_preview)) on_answer(serve_page(request, site.settings, {}));
}

void serve_outside_api(Site& site, const Request& request, const OnAnswer& on_answer) {
  if (request.method != "GET") {
    on_answer(wrong_method({"GET"}));
  } else if (match_path("/healthz", request)) {
    on_answer(Response{.headers = {{"Content-Type", "text/plain"}}, .body = "ok\n"});
  } else if (match_path("/readyz", request)) {
    answer_on(site.pools.monitoring, [&site] { return show_readiness(site); }, on_answer);
  } else if (match_path("/metrics", request)) {
    check_may_read_metrics(request, site.settings);
    answer_on(site.pools.monitoring, [&site] { return show_metrics(site); }, on_answer);
  } else if (names_a_file(request.target)) {
    on_answer(serve_static_file(request));
  } else {
    show_page(site, request, on_answer);
  }
}

}  // namespace

Response response_for(const std::exception_ptr& fault) {
  const Refusal refusal = refusal_for(fault);
  Response response = error_response(refusal);
  try {
    std::rethrow_exception(fault);
  } catch (const TryLater& later) {
    response.headers.emplace_back("Retry-After", std::to_string(later.wait().count()));
  } catch (const std::exception&) {
    if (response.status == errors::busy.status) response.headers.emplace_back("Retry-After", "5");
  }
  return response;
}

bool is_for_monitoring(const Request& request) {
  return match_path("/healthz", request) || match_path("/readyz", request) || match_path("/metrics", request);
}

std::size_t most_body_bytes(const Request& request) {
  for (const Route& route : all_routes()) {
    if (route.method == request.method && match_path(route.path, request, api_prefix)) return route.most_body_bytes;
  }
  return most_message_bytes;
}

void route(Site& site, Request request, const OnAnswer& on_answer) {
  try {
    if (site.stopping) throw server_is_stopping();
    if (request.method != "GET") check_origin(request, site.settings);
    if (match_path("/api/v1/ws", request)) {
      upgrade(site, request, on_answer);
    } else if (!request.target.segments.empty() && request.target.segments.front() == "api") {
      call_api(site, std::move(request), on_answer);
    } else {
      serve_outside_api(site, request, on_answer);
    }
  } catch (const std::exception&) {
    on_answer(response_for(std::current_exception()));
  }
}

}  // namespace tickhall::web
