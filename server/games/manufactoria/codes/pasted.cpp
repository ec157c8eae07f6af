#include "games/manufactoria/codes/pasted.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <climits>

#include "support/text.hpp"

namespace tickhall::games::manufactoria {
namespace {

constexpr std::size_t longest_quote = 40;

/// The last four cannot be seen: a byte order mark, a space of no width, a word joiner and a soft hyphen.
constexpr std::array<std::string_view, 9> blanks{" ",      "\t",     "\f",     "\u00a0", "\u3000",
                                                 "\ufeff", "\u200b", "\u2060", "\u00ad"};

std::size_t blank_bytes(std::string_view text) {
  if (text.front() > ' ') return 0;
  const auto* const blank = std::ranges::find_if(blanks, [&](std::string_view one) { return text.starts_with(one); });
  return blank == blanks.end() ? 0 : blank->size();
}

std::optional<char> escaped_byte(std::string_view text) {
  if (text.size() < 3 || text.front() != '%') return std::nullopt;
  unsigned char byte = 0;
  const char* const end = text.data() + 3;
  if (std::from_chars(&text[1], end, byte, 16).ptr != end) return std::nullopt;
  return static_cast<char>(byte);
}

}  // namespace

Pasted::Pasted(std::string_view raw) {
  drop_blanks(raw);
  // A link inside another link has been encoded twice.
  const bool twice = text_.find("%253B") != npos || text_.find("%253b") != npos;
  decode();
  if (twice && std::ranges::count(raw, ';') == 0) decode();
}

void Pasted::drop_blanks(std::string_view raw) {
  Origin next{.gap = Gap::line_break};
  Place end;
  while (!raw.empty()) {
    std::size_t bytes = 1;
    if (raw.front() == '\n' || raw.front() == '\r') {
      if (raw.starts_with("\r\n")) bytes = 2;
      next = {{next.place.line + 1, 1}, next.gap >= Gap::line_break ? Gap::blank_line : Gap::line_break};
    } else if (const std::size_t blank = blank_bytes(raw); blank > 0 || (raw.front() == '>' && next.gap > Gap::tab)) {
      bytes = std::max(bytes, blank);
      next.gap = std::max(next.gap, raw.front() == '\t' ? Gap::tab : Gap::space);
      if (!raw.starts_with("\ufeff")) ++next.place.column;
    } else {
      text_ += raw.front();
      origins_.push_back(next);
      next.gap = Gap::none;
      if (raw.size() == 1 || starts_character(raw[1])) ++next.place.column;
      end = next.place;
    }
    raw.remove_prefix(bytes);
  }
  origins_.push_back({end, Gap::blank_line});
}

void Pasted::decode() {
  std::size_t kept = 0;
  Gap gap = Gap::none;
  for (std::size_t at = 0; at < text_.size(); ++at) {
    const Origin origin = origins_[at];
    const std::optional<char> escaped = escaped_byte(std::string_view(text_).substr(at));
    // "100% bad" holds no escape.
    const bool decodes = escaped && origins_[at + 1].gap != Gap::space;
    const char byte = decodes ? *escaped : text_[at];
    if (decodes) at += 2;
    gap = std::max(gap, origin.gap);
    if (is_one_of(byte, " \t\r\n")) {
      gap = std::max(gap, Gap::space);
      continue;
    }
    text_[kept] = byte;
    origins_[kept++] = {origin.place, gap};
    gap = Gap::none;
  }
  origins_[kept] = origins_.back();
  text_.resize(kept);
  origins_.resize(kept + 1);
}

const Pasted::Origin& Pasted::origin_of(std::string_view piece) const {
  return origins_.at(static_cast<std::size_t>(piece.begin() - text().begin()));
}

void Pasted::refuse(std::string_view piece, Fault fault) const {
  fault.place = place_of(piece);
  fault.text = shortened(fault.text.empty() ? piece : fault.text, longest_quote);
  throw BadText(std::move(fault));
}

std::optional<int> small_integer(std::string_view text) {
  constexpr std::size_t most_characters = 9;
  const std::optional<std::int64_t> value = parse_integer(text, INT_MIN, INT_MAX);
  return value && text.size() <= most_characters ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

}  // namespace tickhall::games::manufactoria
