#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <csignal>

#include "cli/command.hpp"
#include "protocol/json.hpp"
#include "protocol/refusal.hpp"
#include "support/crypto.hpp"

namespace tickhall::cli {
namespace {

void declare(CLI::App& app, const Parameter& parameter) {
  const bool positional = !parameter.name.starts_with('-');
  if (!positional && parameter.value.empty()) {
    app.add_flag(parameter.name, parameter.help)->envname(parameter.variable);
    return;
  }
  CLI::Option* option = app.add_option(parameter.name, parameter.help)->type_name(parameter.value);
  option->required(positional && !parameter.optional)->envname(parameter.variable);
  if (parameter.many) {
    option->delimiter(',')->take_all();
  } else {
    option->take_last();
  }
}

std::string help_of_group(const std::string& word) {
  static const std::map<std::string, std::string> groups{
      {"manufactoria", "Judge Manufactoria's machines"},
      {"sokoban", "Inspect, solve, install and remove Sokoban's levels"},
      {"player", "Promote, demote, rename, ban or unban a player, or reset a password"},
      {"result", "Strike a result from the leaderboards"},
  };
  return groups.at(word);
}

void add_example(CLI::App& app, const std::string& example) {
  const std::string so_far = app.get_footer();
  app.footer((so_far.empty() ? "Examples:" : so_far) + "\n  " + example);
}

/// The program and each group show the first example of every command beneath them.
CLI::App& declare(CLI::App& root, const Command& command) {
  CLI::App* app = &root;
  for (const std::string& word : command.words) {
    if (app != &root) app->description(help_of_group(app->get_name()));
    add_example(*app->require_subcommand(1), command.examples.front());
    const auto known = app->get_subcommands([&](const CLI::App* other) { return other->get_name() == word; });
    // A new one would inherit the footer.
    app = known.empty() ? app->add_subcommand(word)->footer("") : known.front();
  }
  app->require_subcommand(0, 0)->description(command.help);
  for (const std::string& example : command.examples) add_example(*app, example);
  for (const Parameter& parameter : command.parameters) declare(*app, parameter);
  return *app;
}

/// CLI11 says only that a subcommand is required, for a mistyped one too.
std::string explain(const CLI::App* root, const CLI::Error& error) {
  const CLI::App* app = root;
  while (!app->get_subcommands().empty()) app = app->get_subcommands().front();
  if (app->get_require_subcommand_min() == 0) return CLI::FailureMessage::simple(root, error);
  const std::vector<std::string> unknown = root->remaining(true);
  return (unknown.empty() ? "Give a subcommand" : "There is no subcommand " + quote(unknown.front())) + ".\n\n" +
         root->help();
}

Arguments arguments_of(const CLI::App& app, const Command& command) {
  std::map<std::string, std::vector<std::string>> values;
  for (const Parameter& parameter : command.parameters) {
    values[parameter.name] = app.get_option(parameter.name)->reduced_results();
  }
  std::set<std::string> typed;
  for (const CLI::Option* option : app.parse_order()) typed.insert(option->get_name());
  return {std::move(values), std::move(typed)};
}

/// With --json, a failure is one object too.
int perform(const Command& command, const Arguments& arguments) {
  try {
    return command.run(arguments);
  } catch (const WrongCall&) {
    throw;
  } catch (const std::runtime_error& error) {
    if (!arguments.typed("--json")) throw;
    fmt::print("{}\n", dump({{"error", error.what()}}));
    return exit_failure;
  }
}

int run(int count, char** words) {
  std::vector<Command> commands{
      serve_command(),
      verify_command(),
      manufactoria_check_command(),
      sokoban_inspect_command(),
      sokoban_solve_command(),
      sokoban_import_command(),
      sokoban_remove_command(),
      backup_command(),
      restore_command(),
      copy_command(),
      invite_command(),
  };
  std::ranges::move(moderation_commands(), std::back_inserter(commands));
  CLI::App root("Tickhall, a self-hosted multiplayer game server.", "tickhall");
  root.set_version_flag("--version", "tickhall " TICKHALL_VERSION);
  root.failure_message(explain);
  int status = exit_success;
  for (const Command& command : commands) {
    CLI::App& app = declare(root, command);
    app.callback([&] { status = perform(command, arguments_of(app, command)); });
  }
  root.footer(root.get_footer() +
              "\n\nEach subcommand has its own --help.\n"
              "Exit status: 0 for success, 1 for a negative answer or a failure, 2 for a wrong call.");
  try {
    root.parse(count, words);
  } catch (const CLI::ParseError& error) {
    return root.exit(error) == 0 ? exit_success : exit_wrong_call;
  }
  return status;
}

}  // namespace
}  // namespace tickhall::cli

int main(int count, char** words) {
  using namespace tickhall::cli;
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));  // A limit on file sizes is then a full disk like any other.
  umask(S_IRWXG | S_IRWXO);                          // Every file that this program makes holds players' data.
#ifdef __SANITIZE_THREAD__
  // The ThreadSanitizer of g++ 12 loses a signal that comes during a thread's first wait, so get that over with.
  usleep(1);
#endif
  try {
    tickhall::start_crypto();
    return run(count, words);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return dynamic_cast<const WrongCall*>(&error) != nullptr ? exit_wrong_call : exit_failure;
  }
}
