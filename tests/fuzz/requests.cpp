// Requests to a whole server, with a form feed between two: their addresses, queries, cursors, headers and bodies.

#include <map>

#include "fuzz/server.hpp"
#include "fuzz/target.hpp"
#include "http/compression.hpp"
#include "protocol/json.hpp"
#include "support/text.hpp"

namespace tickhall::fuzz {
namespace {

void ask(Server& server, http::Request request) {
  http::Response response;
  try {
    response = server.answer(request);
  } catch (const Refusal& refusal) {
    require_sendable(refusal);
    require_of_seeds(request.method == "GET", std::string("a write is taken, but: ") + refusal.what());
    return;
  }
  const std::map<std::string, std::string> headers(response.headers.begin(), response.headers.end());
  for (const auto& [name, value] : response.headers)
    require(value.find_first_of("\r\n") == npos, "a header is one line");
  if (headers.contains("Content-Encoding")) {
    require(http::accepts_gzip(request), "only what is asked for is compressed");
  } else if (!response.body.empty() && headers.at("Content-Type") == "application/json") {
    require_json(response.body);
  }
}

/// A topic is named like an address of the API, without its first two segments.
void subscribe(Server& server, http::Target target) {
  static const std::vector<sockets::TopicKind> topics = server.parts().features.topics();
  if (target.segments.size() < 2) return;
  target.segments.erase(target.segments.begin(), target.segments.begin() + 2);
  http::Request request{.method = "GET", .target = std::move(target)};
  for (const sockets::TopicKind& kind : topics) {
    if (auto parameters = http::match_path(kind.path, request)) {
      request.parameters = std::move(*parameters);
      require_json(kind.read(request).body);
    }
  }
}

}  // namespace

void try_input(std::string_view input) {
  static Server server;
  server.reset();
  for (const std::string_view text : split(input, '\f')) {
    // The first admin's link needs this, which no request can bring about.
    if (text == "no admins") {
      server.parts().database.write([](storage::Connection& sql) { sql.send("UPDATE players SET admin = 0"); });
    } else if (const auto request = unless_refused([&] { return request_of(server.with_ids(text)); })) {
      ask(server, *request);
      unless_refused([&] { return subscribe(server, request->target), true; });
    }
  }
}

}  // namespace tickhall::fuzz
