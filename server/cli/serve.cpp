#include <fmt/core.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>

#include "app/server.hpp"
#include "cli/command.hpp"
#include "cli/data_location.hpp"
#include "cli/site_flags.hpp"
#include "http/url.hpp"
#include "protocol/refusal.hpp"

namespace tickhall::cli {
namespace {

constexpr int most_threads = 256;
constexpr int most_house_bots = 64;
constexpr int highest_cap = 10'000'000;
constexpr int longest_timeout = 3600;

/// Those that this process may run on, which in a container can be fewer than the machine's.
int usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? std::min(CPU_COUNT(&cores), most_threads) : 1;
}

std::vector<http::Network> networks(const Arguments& arguments, const std::string& name) {
  std::vector<http::Network> found;
  for (const std::string& text : arguments.all(name)) {
    const std::optional<http::Network> network = http::parse_network(text);
    if (!network) throw WrongCall(fmt::format("{} must be a network such as 10.0.0.0/8, not {}.", name, quote(text)));
    found.push_back(*network);
  }
  return found;
}

app::Caps read_caps(const Arguments& arguments) {
  app::Caps caps;
  const auto read = [&](const std::string& name, std::size_t& cap) {
    if (arguments.has(name)) cap = static_cast<std::size_t>(arguments.integer(name, 1, highest_cap));
  };
  read("--max-sockets", caps.sockets);
  read("--max-connections-per-address", caps.connections_an_address);
  read("--max-matches-per-player", caps.matches_a_player);
  read("--max-shared-matches-per-player", caps.shared_matches_a_player);
  read("--max-starts-per-minute", caps.starts_a_minute);
  read("--max-jobs", caps.jobs);
  read("--max-jobs-per-player", caps.jobs_a_player);
  return caps;
}

/// These never repeat a value, which may be a secret.
void read_provider(const Arguments& arguments, app::Settings& settings) {
  const auto text = [&](const std::string& name) { return arguments.has(name) ? arguments.text(name) : ""; };
  const single_sign_on::ProviderSettings provider{text("--oidc-issuer"), text("--oidc-client-id"),
                                                  text("--oidc-client-secret"), arguments.is_on("--oidc-members"),
                                                  arguments.is_on("--oidc-only")};
  const std::string name = text("--oidc-name");
  if (provider.issuer.empty()) {
    if ((provider.client_id + provider.client_secret + name).empty() && !provider.members &&
        !provider.replaces_passwords) {
      return;
    }
    throw WrongCall("The other flags that begin with --oidc need --oidc-issuer.");
  }
  const std::optional<std::string> origin = http::origin_of(provider.issuer);
  if (!origin || provider.issuer.find_first_of("?#@") != std::string::npos) {
    throw WrongCall("--oidc-issuer must be an address such as https://id.example.org/realms/school.");
  }
  if (provider.client_id.empty()) throw WrongCall("--oidc-issuer needs --oidc-client-id.");
  settings.provider = provider;
  settings.http.page_facts["provider"] = name.empty() ? origin->substr(origin->find("//") + 2) : name;
  if (provider.replaces_passwords) settings.http.page_facts["passwords"] = "off";
}

void read_webhook(const Arguments& arguments, app::Settings& settings) {
  if (!arguments.has("--webhook") || arguments.text("--webhook").empty()) return;
  settings.webhook = arguments.text("--webhook");
  if (!http::origin_of(*settings.webhook))
    throw WrongCall("--webhook must be a URL that begins with https:// or http://.");
}

app::Settings read_settings(const Arguments& arguments) {
  app::Settings settings{.http = {.trusted_proxies = networks(arguments, "--trusted-proxy"),
                                  .unlimited_from = networks(arguments, "--unlimited-from")},
                         .any_pace = arguments.is_on("--any-pace"),
                         .caps = read_caps(arguments)};
  read_site_flags(arguments, settings.http);
  settings.metrics_from = networks(arguments, "--metrics-from");
  if (arguments.has("--timeout")) {
    settings.http.timeout = std::chrono::seconds(arguments.integer("--timeout", 1, longest_timeout));
  }
  if (arguments.has("--host")) settings.http.host = arguments.text("--host");
  if (arguments.has("--port"))
    settings.http.port = static_cast<std::uint16_t>(arguments.integer("--port", 0, UINT16_MAX));
  if (arguments.has("--data")) settings.data = arguments.text("--data");
  if (uses_postgres(arguments)) settings.database_url = database_url(arguments);
  if (arguments.has("--bus")) {
    if (!settings.database_url) throw WrongCall("--bus needs --database, since several servers share one PostgreSQL.");
    settings.bus_url = arguments.text("--bus");
    if (!settings.bus_url->starts_with("nats://") && !settings.bus_url->starts_with("tls://")) {
      throw WrongCall("--bus must be a URL such as nats://host:4222.");
    }
  }
  settings.threads = static_cast<std::size_t>(
      arguments.has("--threads") ? arguments.integer("--threads", 1, most_threads) : usable_cores());
  if (arguments.has("--house-bots")) {
    settings.house_bots = static_cast<std::size_t>(arguments.integer("--house-bots", 0, most_house_bots));
  }
  if (arguments.has("--public-url")) {
    settings.http.public_origin = http::origin_of(arguments.text("--public-url"));
    if (!settings.http.public_origin)
      throw WrongCall("--public-url must be an address such as https://games.example.org.");
  }
  read_provider(arguments, settings);
  read_webhook(arguments, settings);
  return settings;
}

void print_addresses(const app::Addresses& addresses) {
  std::string lines = "listening on " + addresses.url + '\n';
  for (const std::string& lan_url : addresses.lan_urls) lines += "on your network: " + lan_url + '\n';
  if (addresses.first_admin_link) {
    // Any other output is likely a log, and all who can read that could use the link.
    lines += isatty(STDOUT_FILENO) != 0
                 ? "become the first admin: " + *addresses.first_admin_link + '\n'
                 : "there is no admin: make an account on the page, then run tickhall player promote NAME\n";
  }
  std::cout << lines << std::flush;
}

int serve(const Arguments& arguments) {
  const bool all_stored = app::serve(read_settings(arguments), print_addresses);
  return all_stored ? exit_success : exit_failure;
}

}  // namespace

Command serve_command() {
  return {
      .words = {"serve"},
      .help = "Serve the games until stopped",
      .parameters =
          {
              {"--host", "ADDRESS", "Where to listen: 127.0.0.1 unless given, 0.0.0.0 for everyone", "TICKHALL_HOST"},
              {"--port", "PORT", "8080 unless given; 0 picks a free one", "TICKHALL_PORT"},
              {"--data", "DIR", "The folder of tickhall.db: ./data unless given", "TICKHALL_DATA"},
              database_parameter(),
              {"--bus", "URL", "NATS, as nats://host, to be one of several servers", "TICKHALL_BUS"},
              {"--threads", "N", "Threads that run matches: one a core unless given", "TICKHALL_THREADS"},
              {"--house-bots", "N", "Bots that play Snake while somebody looks: 2 unless given", "TICKHALL_HOUSE_BOTS"},
              {"--public-url", "URL", "The address that players type, if a proxy is in front", "TICKHALL_PUBLIC_URL"},
              {"--trusted-proxy", "CIDR", "Whose X-Forwarded-For to believe; may be repeated", "TICKHALL_TRUSTED_PROXY",
               true},
              {"--unlimited-from", "CIDR", "Who is exempt from limits by address; may be repeated",
               "TICKHALL_UNLIMITED_FROM", true},
              {"--metrics-from", "CIDR", "Who may read /metrics: loopback unless given; may be repeated",
               "TICKHALL_METRICS_FROM", true},
              {"--oidc-issuer", "URL", "The OpenID Connect provider to log in through", "TICKHALL_OIDC_ISSUER"},
              {"--oidc-client-id", "ID", "This server's id at the provider", "TICKHALL_OIDC_CLIENT_ID"},
              {"--oidc-client-secret", "SECRET", "Its secret there, best given as the variable",
               "TICKHALL_OIDC_CLIENT_SECRET"},
              {"--oidc-name", "NAME", "What the page calls the provider: its host unless given", "TICKHALL_OIDC_NAME"},
              {"--oidc-members", "", "Let the provider's users in without an invitation", "TICKHALL_OIDC_MEMBERS"},
              {"--oidc-only", "", "Replace passwords with the provider", "TICKHALL_OIDC_ONLY"},
              {"--webhook", "URL", "Discord's or Slack's, to post new records to", "TICKHALL_WEBHOOK"},
              {"--access", "WHO",
               "open unless given; with invite a newcomer needs a code, and with members strangers see nothing",
               "TICKHALL_ACCESS"},
              {"--site-name", "NAME", "The hall's name in its header, titles and link previews", "TICKHALL_SITE_NAME"},
              {"--theme", "THEME", "arcade unless given, or plain", "TICKHALL_THEME"},
              {"--embed-origin", "ORIGIN", "Who may put the TV and watch pages in a frame; may be repeated",
               "TICKHALL_EMBED_ORIGIN", true},
              {"--any-pace", "", "Rank people's results however fast they came, for load tests", "TICKHALL_ANY_PACE"},
              {"--max-sockets", "N", "WebSockets in all: 20000 unless given", "TICKHALL_MAX_SOCKETS"},
              {"--max-connections-per-address", "N", "Connections open at once, sockets too: 1000 unless given",
               "TICKHALL_MAX_CONNECTIONS_PER_ADDRESS"},
              {"--max-matches-per-player", "N", "Unfinished matches: 1000 unless given",
               "TICKHALL_MAX_MATCHES_PER_PLAYER"},
              {"--max-shared-matches-per-player", "N", "Lobbies and unfinished shared matches: 32 unless given",
               "TICKHALL_MAX_SHARED_MATCHES_PER_PLAYER"},
              {"--max-starts-per-minute", "N", "Matches that one player starts: 300 unless given",
               "TICKHALL_MAX_STARTS_PER_MINUTE"},
              {"--max-jobs", "N", "Hints or judgings, waiting or running: 1024 unless given", "TICKHALL_MAX_JOBS"},
              {"--max-jobs-per-player", "N", "Hints or judgings, waiting or running: 2 unless given",
               "TICKHALL_MAX_JOBS_PER_PLAYER"},
              {"--timeout", "SECONDS", "For idle connections and slow requests: 30 unless given", "TICKHALL_TIMEOUT"},
          },
      .examples = {"tickhall serve", "tickhall serve --host 0.0.0.0 --port 8000 --data ./class",
                   "tickhall serve --public-url https://games.example.org --trusted-proxy 127.0.0.1",
                   "tickhall serve --database postgres://tickhall@10.0.0.2/tickhall --bus nats://10.0.0.3"},
      .run = serve};
}

}  // namespace tickhall::cli
