// A request to a whole server, with no socket: its address, query, cursor, headers and body. The first line is the
// method and the target, headers follow in lower case, and the body comes after an empty line.

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "app/parts.hpp"
#include "fuzz/target.hpp"
#include "http/compression.hpp"
#include "matches/hosting/shard_thread.hpp"
#include "protocol/json.hpp"
#include "support/text.hpp"

namespace tickhall::fuzz {
namespace {

http::Request request_of(std::string_view text) {
  const std::size_t gap = text.find("\n\n");
  http::Request request{.body = std::string(gap == npos ? "" : text.substr(gap + 2)), .unlimited = true};
  for (const std::string_view line : split(text.substr(0, gap), '\n')) {
    const std::size_t space = line.find(' ');
    const std::string_view rest = space == npos ? "" : line.substr(space + 1);
    if (request.method.empty()) {
      request.method = line.substr(0, space);
      request.target = http::parse_target(rest);
    } else {
      request.headers.emplace(line.substr(0, line.find(':')), rest);
    }
  }
  return request;
}

/// Other requests could delete what the later ones need.
bool leaves_the_server_usable(const http::Route& route) {
  return route.method.empty() || route.method == "GET" || route.path.ends_with("/check") ||
         route.path.ends_with("/claims") || route.path == "/api/v1/tournaments";
}

struct TemporaryFolder {
  TemporaryFolder() = default;
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }

  std::filesystem::path path = std::filesystem::temp_directory_path() / fmt::format("tickhall-fuzz-{}", getpid());
};

/// It has an admin with a group, a level and a tournament. An input names their ids by words such as $GROUP.
class Server {
 public:
  Server() {
    shard_.start([] {});
    const Json account = post("/accounts", R"({"name":"Anna","password":"correct horse battery"})");
    ids_ = {{"$TOKEN", account.at("token")}, {"$PLAYER", account.at("player").at("id")}};
    parts_.database.write([](storage::Connection& sql) { sql.send("UPDATE players SET admin = 1"); });
    ids_["$GROUP"] = post("/groups", R"({"name":"Class"})").at("group").at("id");
    const Json upload = post("/levels?game=sokoban", "#####\n#@$.#\n#####");
    ids_["$UPLOAD"] = upload.at("collection");
    ids_["$LEVEL"] = upload.at("variants").at(0).at("id");
    const Json plan = {{"name", "Cup"},
                       {"format", "best"},
                       {"game", "2048"},
                       {"variants", {"classic"}},
                       {"ends_at", to_iso_8601(current_moment() + std::chrono::days(1))}};
    ids_["$CUP"] = post("/tournaments", dump(plan)).at("tournament").at("id");
  }
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server() { shard_.stop(); }

  [[nodiscard]] std::string with_ids(std::string text) const {
    for (const auto& [word, id] : ids_) {
      for (std::size_t at = text.find(word); at != npos; at = text.find(word, at)) text.replace(at, word.size(), id);
    }
    return text;
  }

  void ask(http::Request request) {
    http::check_origin(request, parts_.settings.http);
    const http::Route& route = parts_.router->find(request);
    if (!leaves_the_server_usable(route)) return;
    const http::Response response = answer(route, request);
    const std::map<std::string, std::string> headers(response.headers.begin(), response.headers.end());
    for (const auto& [name, value] : headers) require(value.find_first_of("\r\n") == npos, "a header is one line");
    if (headers.contains("Content-Encoding")) {
      require(http::accepts_gzip(request), "only what is asked for is compressed");
    } else if (!response.body.empty() && headers.at("Content-Type") == "application/json") {
      require_json(response.body);
    }
  }

  /// A topic is named like an address of the API, without its first two segments.
  void subscribe(http::Target target) {
    if (target.segments.size() < 2) return;
    target.segments.erase(target.segments.begin(), target.segments.begin() + 2);
    http::Request request{.method = "GET", .target = std::move(target)};
    for (const sockets::TopicKind& kind : topics_) {
      if (auto parameters = http::match_path(kind.path, request)) {
        request.parameters = std::move(*parameters);
        require_json(kind.read(request).body);
      }
    }
  }

 private:
  static http::Response answer(const http::Route& route, const http::Request& request) {
    if (route.check) route.check(request);
    http::Response response = route.handler(request);
    while (response.next_turn) response = std::exchange(response.next_turn, nullptr)();
    return response;
  }

  Json post(std::string_view path, std::string_view body) {
    const std::string_view login = ids_.empty() ? "" : "\nauthorization: Bearer $TOKEN";
    http::Request request = request_of(with_ids(fmt::format("POST /api/v1{}{}\n\n{}", path, login, body)));
    return Json::parse(answer(parts_.router->find(request), request).body);
  }

  TemporaryFolder folder_;
  matches::ShardThread shard_;
  app::Parts parts_{{.data = folder_.path, .house_bots = 0}, {&shard_}};
  std::vector<sockets::TopicKind> topics_ = parts_.features.topics();
  std::map<std::string, std::string> ids_;
};

}  // namespace

void try_input(std::string_view input) {
  static Server server;
  const auto request = unless_refused([&] { return request_of(server.with_ids(std::string(input))); });
  if (!request) return;
  http::client_address(*http::parse_address("::1"), header(*request, "x-forwarded-for"), http::loopback_networks());
  unless_refused([&] { return server.ask(*request), true; });
  unless_refused([&] { return server.subscribe(request->target), true; });
}

}  // namespace tickhall::fuzz
