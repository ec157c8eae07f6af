#include "protocol/plain_input.hpp"

#include <algorithm>
#include <charconv>
#include <map>

namespace tickhall::protocol {
namespace {

bool skip(std::string_view& text, std::string_view expected) {
  if (!text.starts_with(expected)) return false;
  text.remove_prefix(expected.size());
  return true;
}

bool take_id(std::string_view& text, MatchId& id) {
  constexpr std::size_t longest = 32;
  const auto is_plain = [](char each) { return (each >= 'a' && each <= 'z') || (each >= '0' && each <= '9'); };
  const std::string_view start = text.substr(0, longest);
  id.assign(start.begin(), std::ranges::find_if_not(start, is_plain));
  return skip(text, id);
}

bool take_positive(std::string_view& text, std::int64_t& number) {
  if (text.empty() || text.front() < '1' || text.front() > '9') return false;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  text = {end, text.end()};
  return error == std::errc() && number <= largest_integer;
}

bool take_tick(std::string_view& text, Tick& tick) {
  return tick != 0 || !skip(text, R"(,"tick":)") || take_positive(text, tick);
}

/// A game has few different actions, so each is parsed once.
std::optional<Fields> known_action(std::string_view text) {
  constexpr std::size_t longest = 64;
  constexpr std::size_t most_known = 256;
  thread_local std::map<std::string, Fields, std::less<>> known;
  if (const auto found = known.find(text); found != known.end()) return found->second;
  if (text.size() > longest || !text.starts_with('{') || text.find_first_of("{[", 1) != std::string_view::npos)
    return {};
  if (known.size() == most_known) known.clear();
  try {
    return known.emplace(text, Fields::parse(text)).first->second;
  } catch (const Refusal&) {
    return {};
  }
}

}  // namespace

std::optional<ToMatch> read_plain_input(std::string_view text) {
  const std::size_t bytes = text.size();
  MatchId match;
  std::int64_t n = 0;
  Tick tick = 0;
  if (!skip(text, R"({"type":"input","match":")") || !take_id(text, match) || !skip(text, R"(","n":)") ||
      !take_positive(text, n) || !take_tick(text, tick) || !skip(text, R"(,"action":)")) {
    return {};
  }
  const std::string_view action_text = text.substr(0, text.find('}') + 1);
  if (!skip(text, action_text) || !take_tick(text, tick) || text != "}") return {};
  std::optional<Fields> action = known_action(action_text);
  if (!action) return {};
  return ToMatch{std::move(match), Input{n, tick, std::move(*action), bytes}};
}

std::optional<LogEntry> take_plain_entry(std::string_view& log) {
  std::string_view text = log;
  Tick tick = 0;
  std::int64_t seat = 0;
  std::optional<std::int64_t> n;
  if (!skip(text, R"({"tick":)") || !take_positive(text, tick) || !skip(text, R"(,"seat":)")) return {};
  if (!skip(text, "0") && !take_positive(text, seat)) return {};
  if (!skip(text, ",")) return {};
  const std::size_t after_seat = text.size();
  if (!skip(text, R"("event":)") &&
      !(skip(text, R"("n":)") && take_positive(text, n.emplace()) && skip(text, R"(,"action":)"))) {
    return {};
  }
  const std::string_view content_text = text.substr(0, text.find('}') + 1);
  std::optional<Fields> content = known_action(content_text);
  if (!content || !skip(text, content_text) || !skip(text, "}")) return {};
  log = text;
  return LogEntry{tick, seat, n, std::move(*content), after_seat - text.size() - 1};
}

}  // namespace tickhall::protocol
