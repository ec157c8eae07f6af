#pragma once

// Subcommands declare their arguments here as data. Only main.cpp includes CLI11, which is slow to compile.

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

namespace tickhall::cli {

inline constexpr int exit_success = 0;
/// A negative answer, or a failure.
inline constexpr int exit_failure = 1;
inline constexpr int exit_wrong_call = 2;

/// Thrown for an argument that makes no sense.
class WrongCall : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Parameter {
  /// "--port", or "FILE" for one that is required and given by position.
  std::string name;
  /// What the help calls its value. An option without one is a switch.
  std::string value;
  std::string help;
  /// The environment variable that stands in for it, if any.
  std::string variable;
  /// It may be given several times, or as a list with commas.
  bool many = false;
  /// Given by position, yet not required.
  bool optional = false;
};

/// What a call gave, by the parameter's name.
class Arguments {
 public:
  Arguments(std::map<std::string, std::vector<std::string>> values, std::set<std::string> typed)
      : values_(std::move(values)), typed_(std::move(typed)) {}

  [[nodiscard]] const std::vector<std::string>& all(const std::string& name) const { return values_.at(name); }
  [[nodiscard]] bool has(const std::string& name) const { return !all(name).empty(); }
  /// On the command line, and not through its variable.
  [[nodiscard]] bool typed(const std::string& name) const { return typed_.contains(name); }
  [[nodiscard]] const std::string& text(const std::string& name) const { return all(name).at(0); }
  [[nodiscard]] std::int64_t integer(const std::string& name, std::int64_t least, std::int64_t most) const;
  /// Of a switch, whose variable may say either.
  [[nodiscard]] bool is_on(const std::string& name) const;

 private:
  std::map<std::string, std::vector<std::string>> values_;
  std::set<std::string> typed_;
};

struct Command {
  /// One word, or a group's and its own.
  std::vector<std::string> words;
  std::string help;
  std::vector<Parameter> parameters;
  /// At least one.
  std::vector<std::string> examples;
  /// Returns the exit status. Any exception but WrongCall is a failure, and its message is printed.
  int (*run)(const Arguments&) = nullptr;
};

Command backup_command();
Command restore_command();
Command copy_command();
Command serve_command();
Command invite_command();
Command sokoban_import_command();
Command sokoban_inspect_command();
Command sokoban_solve_command();
Command sokoban_remove_command();
Command verify_command();
Command manufactoria_check_command();
/// What an operator does to players and results. A running server hears of each through its notices.
std::vector<Command> moderation_commands();

/// The whole of a file, or of standard input for "-".
std::string read_input(const std::string& path, std::size_t most_mebibytes);

}  // namespace tickhall::cli
