#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <csignal>

#include "cli/backup.hpp"
#include "cli/command.hpp"
#include "cli/moderation.hpp"
#include "support/crypto.hpp"

namespace tickhall::cli {
namespace {

void declare(CLI::App& app, const Parameter& parameter) {
  const bool positional = !parameter.name.starts_with('-');
  if (!positional && parameter.value.empty()) {
    app.add_flag(parameter.name, parameter.help);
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

CLI::App& declare(CLI::App& root, const Command& command) {
  CLI::App* app = &root;
  for (const std::string& word : command.words) {
    const auto known = app->get_subcommands([&](const CLI::App* other) { return other->get_name() == word; });
    app->require_subcommand(1);
    app = known.empty() ? app->add_subcommand(word, "Tools for " + word) : known.front();
  }
  app->require_subcommand(0, 0)->description(command.help)->footer("Example:\n  " + command.example);
  for (const Parameter& parameter : command.parameters) declare(*app, parameter);
  return *app;
}

Arguments arguments_of(const CLI::App& app, const Command& command) {
  std::map<std::string, std::vector<std::string>> values;
  for (const Parameter& parameter : command.parameters) {
    values[parameter.name] = app.get_option(parameter.name)->reduced_results();
  }
  return Arguments(std::move(values));
}

int run(int count, char** words) {
  std::vector<Command> commands{
      serve_command(),           verify_command(),        manufactoria_check_command(),
      sokoban_inspect_command(), sokoban_solve_command(), sokoban_import_command(),
      sokoban_remove_command(),  backup_command(),        restore_command(),
  };
  std::ranges::move(moderation_commands(), std::back_inserter(commands));
  CLI::App root("Tickhall, a self-hosted multiplayer game server.", "tickhall");
  root.set_version_flag("--version", "tickhall " TICKHALL_VERSION);
  int status = exit_success;
  for (const Command& command : commands) {
    CLI::App& app = declare(root, command);
    app.callback([&] { status = command.run(arguments_of(app, command)); });
  }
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
  try {
    tickhall::start_crypto();
    return run(count, words);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return dynamic_cast<const WrongCall*>(&error) != nullptr ? exit_wrong_call : exit_failure;
  }
}
