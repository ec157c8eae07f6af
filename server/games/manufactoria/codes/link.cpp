#include "games/manufactoria/codes/link.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "games/manufactoria/machine.hpp"
#include "protocol/messages/manufactoria.hpp"
#include "support/text.hpp"

namespace tickhall::games::manufactoria {
namespace {

/// What prose, Markdown, HTML and spreadsheets put around a link.
constexpr std::string_view openers = "\"'`<([";
constexpr std::string_view closers = "\"'`<>()[],.#\\";
constexpr std::array<std::string_view, 7> long_marks{"“", "”", "‘", "’", "«", "»", "**"};

/// What follows the "&" where HTML has escaped it.
constexpr std::array<std::string_view, 3> escapes{"amp;", "#38;", "#038;"};

std::string_view without_leading(std::string_view text, std::span<const std::string_view> prefixes) {
  for (const std::string_view prefix : prefixes) {
    while (text.starts_with(prefix)) text.remove_prefix(prefix.size());
  }
  return text;
}

std::size_t first_key(const Pasted& pasted, std::string_view piece) {
  for (std::size_t at = 0; at < piece.size(); ++at) {
    const std::string_view rest = piece.substr(at);
    if (!rest.starts_with("lvl=") && !rest.starts_with("code=") && !rest.starts_with("ctm=")) continue;
    const bool inside_word = at > 0 && piece[at - 1] >= 'a' && piece[at - 1] <= 'z';
    if (!inside_word || pasted.gap_before(rest) != Gap::none) return at;
  }
  return npos;
}

/// Where the free text of a custom level ends: its name and description may hold any punctuation but ";".
std::size_t after_words(std::string_view custom) {
  const std::size_t name_end = custom.find(';');
  return name_end == npos ? npos : custom.find(';', name_end + 1);
}

/// A comma or a bracket among the parts is a mistake to report. After them, it is where the code ends.
std::string_view without_tail(std::string_view value, std::size_t from = 0) {
  std::size_t end = value.find_first_of(closers, from);
  for (const std::string_view mark : long_marks) end = std::min(end, value.find(mark, from));
  if (end == npos) return value;
  const std::string_view tail = value.substr(end);
  return holds_part(tail) || tail.find('|') != npos ? value : value.substr(0, end);
}

/// The start of `text`, up to its first gap.
std::string_view first_word(const Pasted& pasted, std::string_view text) {
  std::size_t end = 1;
  while (end < text.size() && pasted.gap_before(text.substr(end)) == Gap::none) ++end;
  return text.substr(0, end);
}

/// Such as "c12:7", which is a mistake to report.
bool is_broken_part(std::string_view word) {
  return word.size() > 1 && is_one_of(word[0], all_letters) && (is_one_of(word[1], ascii_digits) || word[1] == ':');
}

/// Where the last part ends, with its lanes and its ";".
std::size_t after_parts(const Pasted& pasted, std::string_view text) {
  std::string_view rest = text;
  if (take_cell(rest).empty()) return npos;
  while (!take_cell(rest).empty()) {
  }
  if (rest.size() < 2 || !is_one_of(rest[1], ascii_digits)) return npos;
  rest.remove_prefix(2);
  const auto is_lanes = [](std::string_view word) {
    return word.substr(0, word.find_first_of(";&")).find_first_not_of("hvbrgy") == npos;
  };
  while (rest.size() > 1 && is_one_of(rest[0], "hv") && is_one_of(rest[1], colours) &&
         is_lanes(first_word(pasted, rest))) {
    rest.remove_prefix(2);
  }
  return text.size() - rest.size() + std::min(rest.find_first_not_of(';'), rest.size());
}

/// Where the six fields of a custom level end. The last is one digit.
std::size_t after_custom(std::string_view text) {
  std::size_t end = 0;
  for (int field = 1; field < 6; ++field) {
    end = text.find(';', end);
    if (end++ == npos) return npos;
  }
  return text.substr(std::min(end + 1, text.size())).starts_with(';') ? end + 2 : end + 1;
}

/// Whether a note begins at `end`, which is where a code could stop.
bool starts_note(const Pasted& pasted, std::string_view text, std::size_t end) {
  if (end >= text.size()) return false;
  const std::string_view rest = text.substr(end);
  const std::string_view word = first_word(pasted, rest);
  return pasted.gap_before(rest) != Gap::none && !word.starts_with('&') && !is_broken_part(word) && !holds_part(rest);
}

std::string_view bare_parts(const Pasted& pasted, std::string_view piece) {
  piece.remove_prefix(std::min(piece.find_first_not_of(openers), piece.size()));
  return without_note(pasted, without_tail(without_leading(piece, long_marks)));
}

/// Markdown and HTML often give a link twice, as its label and as its address. This skips the first of the two.
std::string_view without_repeat(std::string_view link) {
  const std::string_view first = link.substr(0, std::min(link.find("]("), link.find("\">")));
  const std::size_t again = link.find(first.substr(0, first.find('=') + 1), first.size());
  return again != npos && link.substr(again).starts_with(first) ? link.substr(again) : link;
}

}  // namespace

std::string_view without_note(const Pasted& pasted, std::string_view text) {
  const std::size_t custom = text.find("ctm=");
  const bool ends_in_custom = custom == 0 || (custom != npos && text.find("&code=", custom) == npos);
  const std::size_t start = ends_in_custom ? custom : 0;
  const std::string_view last = text.substr(start);
  const std::size_t end = ends_in_custom ? after_custom(last) : after_parts(pasted, last);
  return starts_note(pasted, last, end) ? text.substr(0, start + end) : text;
}

Link split_link(const Pasted& pasted, std::string_view piece) {
  const std::size_t start = first_key(pasted, piece);
  if (start == npos) return {.code = bare_parts(pasted, piece)};

  Link link;
  const std::string_view base = piece.substr(0, start);
  if (holds_part(base)) link.code = bare_parts(pasted, base.substr(0, base.find('&')));
  for (std::string_view rest = without_repeat(piece.substr(start)); !rest.empty();) {
    const std::size_t free_text = rest.starts_with("ctm=") ? after_words(rest) : 0;
    const std::string_view parameter = rest.substr(0, rest.find('&', free_text));
    rest.remove_prefix(std::min(rest.size(), parameter.size() + 1));
    rest = without_leading(rest, escapes);

    const auto keep = [&](std::string_view key, std::optional<std::string_view>& value) {
      if (!parameter.starts_with(key)) return;
      if (value) pasted.refuse(parameter, {.cause = "several_codes", .reason = messages::several_codes()});
      value = without_note(pasted, without_tail(parameter, free_text)).substr(key.size());
    };
    keep("lvl=", link.level);
    keep("code=", link.code);
    keep("ctm=", link.custom);
  }
  return link;
}

std::string_view take_cell(std::string_view& rest) {
  for (std::size_t colon = rest.find(':', 1); colon != npos; colon = rest.find(':', colon + 1)) {
    const std::size_t start = rest.find_last_not_of(ascii_digits, colon - 1) + 1;
    const std::size_t end = rest.find_first_not_of(ascii_digits, colon + 1);
    if (start == colon || end == colon + 1 || end == npos || rest[end] != 'f') continue;
    // A note may say "1:05 fastest".
    if (end + 1 < rest.size() && rest[end + 1] >= 'a' && rest[end + 1] <= 'z') continue;
    const std::string_view cell = rest.substr(start, end - start);
    rest.remove_prefix(end);
    return cell;
  }
  return {};
}

bool holds_part(std::string_view text) {
  return !take_cell(text).empty();
}

}  // namespace tickhall::games::manufactoria
