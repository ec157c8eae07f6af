#include "games/manufactoria/codes/code_file.hpp"

#include <algorithm>
#include <set>

#include "games/files/encoding.hpp"
#include "games/files/zip.hpp"
#include "games/manufactoria/codes/link.hpp"
#include "protocol/messages/files.hpp"
#include "protocol/messages/manufactoria.hpp"
#include "protocol/refusal.hpp"
#include "support/text.hpp"

namespace tickhall::games::manufactoria {
namespace {

/// A line or a spreadsheet's cell, or as much of one as comes before a link starts.
struct Segment {
  std::string_view text;
  Gap gap = Gap::none;
  bool starts_link = false;
};

bool starts_link(std::string_view rest, Gap gap, char before) {
  if (rest.starts_with("lvl=")) return true;
  return rest.starts_with("ctm=") && before != '&' && (before == '?' || (before != ';' && gap != Gap::none));
}

std::vector<Segment> segments_of(const Pasted& pasted) {
  const std::string_view text = pasted.text();
  std::vector<Segment> segments;
  std::size_t start = 0;
  std::size_t word = 0;
  std::size_t last_link = 0;
  bool link = false;
  const auto cut = [&](std::size_t end) {
    const std::string_view piece = text.substr(start, end - start);
    if (!piece.empty()) segments.push_back({piece, pasted.gap_before(piece), link});
    start = end;
    link = false;
  };
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = text.substr(at);
    const Gap gap = pasted.gap_before(rest);
    if (gap != Gap::none) word = at;
    if (gap >= Gap::tab) cut(at);
    if (!starts_link(rest, gap, at == 0 ? '?' : text[at - 1])) continue;
    // Its base is part of the same word. "lvl=" after "&" only adds to a link that has begun.
    if (link && text[at - 1] != '&' && word > last_link) cut(word);
    last_link = at;
    link = true;
  }
  cut(text.size());
  return segments;
}

class CodeFinder {
 public:
  explicit CodeFinder(const Pasted& pasted) : pasted_(&pasted) {}

  void add(const Segment& segment) {
    if (open_ && continues(segment)) {
      codes_.back() = {codes_.back().begin(), segment.text.end()};
    } else {
      open_ = segment.starts_link || holds_part(segment.text);
      if (!open_) return;
      codes_.push_back(segment.text);
      bare_ = !segment.starts_link;
      cells_.clear();
    }
    for (std::string_view rest = segment.text; holds_part(rest);) cells_.insert(take_cell(rest));
    // A note ends its code, even if it has the "&", "=" or ";" of a wrapped line.
    const std::string_view end = end_of(codes_.back());
    if (without_note(*pasted_, end).size() < end.size()) open_ = false;
  }

  std::vector<std::string_view> codes() && { return std::move(codes_); }

 private:
  [[nodiscard]] bool continues(const Segment& segment) const {
    const std::string_view line = segment.text;
    const std::string_view code = codes_.back();
    if (segment.starts_link || segment.gap == Gap::blank_line) return false;
    if (line.starts_with('#') || line.find("://") != npos) return false;
    if (bare_ && reuses_cell(line)) return false;
    if (holds_part(line) || line.find_first_of(";&=|") != npos || awaits_more(code)) return true;
    if (line.find_first_not_of("0123456789:fcipqbrgyhv") != npos) return false;
    // It could be the end of a last part that has no ";". After a whole part, a number is a note.
    const bool whole = code.ends_with(';') || code[code.size() - 2] == 'f';
    return !whole || line.front() > '9';
  }

  /// Only the end of a code is read for each line, as a file may be long.
  static std::string_view end_of(std::string_view code) {
    constexpr std::size_t looked_at = 256;
    return code.substr(code.size() - std::min(code.size(), looked_at));
  }

  /// The link breaks off before its parts or inside its custom level.
  static bool awaits_more(std::string_view code) {
    const std::string_view end = end_of(code);
    const std::size_t custom = end.rfind("ctm=");
    if (custom != npos) return std::ranges::count(end.substr(custom), ';') < 5;
    return !holds_part(end) && !end.ends_with("code=");
  }

  [[nodiscard]] bool reuses_cell(std::string_view line) const {
    while (holds_part(line)) {
      if (cells_.contains(take_cell(line))) return true;
    }
    return false;
  }

  const Pasted* pasted_;
  std::vector<std::string_view> codes_;
  bool open_ = false;
  bool bare_ = false;
  std::set<std::string_view> cells_;
};

/// Its files of text, in the order that it has them. A blank line keeps their codes apart.
std::string text_of_zip(std::string_view bytes) {
  std::string all;
  for (const ZippedFile& file : unzip(bytes)) {
    if (!file.content) {
      throw Refusal(errors::bad_file, messages::in_zipped_file({.name = decode(file.path, "").text,
                                                                .reason = messages::zip_method_unknown()}));
    }
    if (!is_binary(*file.content)) all += decode(*file.content, "").text + "\n\n";
  }
  return all;
}

}  // namespace

std::string text_of_file(std::string_view bytes) {
  std::string text;
  try {
    text = is_zip(bytes) ? text_of_zip(bytes) : decode(bytes, "").text;
  } catch (const Refusal& refusal) {
    throw BadText({.cause = "no_code", .reason = refusal.message()});
  }
  if (text.find('\0') != npos) throw BadText({.cause = "no_code", .reason = messages::codes_not_text()});
  return text;
}

std::vector<std::string_view> find_codes(const Pasted& pasted) {
  CodeFinder finder(pasted);
  for (const Segment& segment : segments_of(pasted)) finder.add(segment);
  return std::move(finder).codes();
}

}  // namespace tickhall::games::manufactoria
