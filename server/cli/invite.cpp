#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/data_location.hpp"
#include "features/door/passes.hpp"
#include "protocol/json.hpp"

namespace tickhall::cli {
namespace {

int print_new_invite(const Arguments& arguments) {
  door::InviteTerms terms{.label = arguments.has("--label") ? arguments.text("--label") : ""};
  if (arguments.has("--uses")) terms.uses = arguments.integer("--uses", 1, door::most_uses);
  if (arguments.has("--hours")) {
    terms.life = std::chrono::hours(arguments.integer("--hours", 1, door::longest_life.count()));
  }
  const Json invite = open_database(arguments).write(
      [&](storage::Connection& sql) { return door::make_invite(sql, std::nullopt, terms); });
  const auto field = [&](const char* name) { return invite.at(name).get<std::string>(); };
  fmt::print("code: {}\npath: {}\nexpires: {}\n", field("code"), field("path"), field("expires_at"));
  return exit_success;
}

}  // namespace

Command invite_command() {
  return {.words = {"invite"},
          .help = "Print a new invitation to a closed hall",
          .parameters = {{"--uses", "N", "How many may come in with it: any number unless given"},
                         {"--hours", "N", "How long it lasts: 168, a week, unless given"},
                         {"--label", "TEXT", "What the admin page calls it"},
                         data_parameter(),
                         database_parameter()},
          .examples = {"tickhall invite --uses 30 --hours 2 --data ./data"},
          .run = print_new_invite};
}

}  // namespace tickhall::cli
