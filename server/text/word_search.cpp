#include "text/word_search.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <utility>

#include "text/unicode.hpp"

namespace tickhall::text {
namespace {

using Cell = SearchedText::Cell;
using Cells = std::vector<Cell>;
using Kind = Cell::Kind;
using icu::UnicodeString;

/// Each is a character, and then the letters that it is written for.
constexpr std::array<std::u32string_view, 20> stand_ins{U"0o", U"1il", U"3e",     U"4a", U"5s",  U"6g", U"7t",
                                                        U"8b", U"9g",  U"@a",     U"$s", U"!i",  U"+t", U"€e",
                                                        U"¢c", U"(c",  U"*aeiou", U"li", U"|il", U"vu"};
constexpr std::array<std::u32string_view, 28> compound_starts{
    U"big",   U"bull", U"dip",    U"dog",  U"dumb", U"eat",   U"fat",   U"horse", U"huge", U"ilike",
    U"ilove", U"jack", U"kiss",   U"lick", U"mr",   U"small", U"smart", U"suck",  U"the",  U"tiny",
    U"my",    U"your", U"suckmy", U"xx",   U"holy", U"iam",   U"lil",   U"eatmy"};
constexpr std::array<std::u32string_view, 28> compound_ends{
    U"s",    U"z",    U"bag",  U"boy",    U"eater", U"face",   U"girl",   U"hat",   U"head",  U"hole",
    U"hub",  U"king", U"lord", U"licker", U"lick",  U"master", U"sucker", U"suck",  U"lover", U"stain",
    U"wipe", U"wad",  U"you",  U"xx",     U"pic",   U"poster", U"rider",  U"cheese"};
constexpr std::array<std::u32string_view, 4> inflections{U"ed", U"er", U"ers", U"ing"};

std::u32string code_points(const UnicodeString& text) {
  std::u32string points;
  for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) points += static_cast<char32_t>(text.char32At(at));
  return points;
}

bool is_of(char32_t symbol, std::uint32_t categories) {
  return (U_GET_GC_MASK(static_cast<UChar32>(symbol)) & categories) != 0;
}

bool is_chinese(char32_t symbol) {
  return u_hasBinaryProperty(static_cast<UChar32>(symbol), UCHAR_IDEOGRAPHIC) != 0;
}

std::u32string bare_letters(const UnicodeString& text) {
  std::u32string letters = code_points(normalized(Form::decomposed, normalized(Form::folded, text)));
  std::erase_if(letters, [](char32_t symbol) { return is_of(symbol, U_GC_MN_MASK | U_GC_ME_MASK); });
  return letters;
}

/// Unicode's confusables leave out small capitals, letters with a stroke and letters in squares, but their names tell.
std::u32string latin_by_name(UChar32 symbol) {
  std::string name = name_of_character(symbol);
  if (name.find("LATIN") == std::string::npos && !name.starts_with("REGIONAL")) return {};
  name.resize(std::min(name.size(), name.find(" WITH ")));
  if (name[name.size() - 2] != ' ') return {};
  return {static_cast<char32_t>(u_tolower(name.back()))};
}

std::u32string look_alikes(UChar32 symbol) {
  std::u32string letters = latin_by_name(symbol);
  for (const UChar32 form : {u_tolower(symbol), u_toupper(symbol)}) {
    const std::u32string look = bare_letters(skeleton(UnicodeString(form)));
    if (look.size() == 1) letters += look;
  }
  return letters;
}

Cell cell_of(char32_t typed, char32_t letter) {
  Cell cell{.typed = typed, .readings = {letter}};
  if (is_chinese(letter)) {
    cell.kind = Kind::chinese;
    return cell;
  }
  if (letter >= 0x80) cell.readings += look_alikes(static_cast<UChar32>(typed));
  for (const std::u32string_view stand_in : stand_ins) {
    if (cell.readings.find(stand_in[0]) != std::u32string::npos) cell.readings += stand_in.substr(1);
  }
  if (typed == 'I') cell.readings += 'l';
  if (typed == 'L') cell.readings = U"l";  // Only the small one looks like an i.
  if (is_of(letter, U_GC_N_MASK)) cell.kind = Kind::digit;
  if (is_of(letter, U_GC_L_MASK | U_GC_MC_MASK) || u_isUAlphabetic(static_cast<UChar32>(letter)) != 0) {
    cell.kind = Kind::letter;
  }
  return cell;
}

Cells cells_of(std::string_view text) {
  const std::u32string symbols = code_points(from_utf8(text));
  Cells cells;
  for (const char32_t typed : symbols) {
    std::u32string letters = bare_letters(UnicodeString(static_cast<UChar32>(typed)));
    if (letters.size() == 1 && is_chinese(letters[0])) {
      letters = code_points(simplified(UnicodeString(static_cast<UChar32>(letters[0]))));
    }
    char32_t shown = typed;
    for (const char32_t letter : letters) {
      cells.push_back(cell_of(typed, letter));
      cells.back().typed = std::exchange(shown, 0);
    }
  }
  return cells;
}

bool is_gap(const Cell& cell) {
  return cell.kind == Kind::gap;
}

/// It is neither a letter nor written for one.
bool is_plain_gap(const Cell& cell) {
  return is_gap(cell) && cell.readings.size() == 1;
}

/// Makes one word of "c l a s s", which then holds no shorter one.
Cells with_lone_letters_joined(const Cells& cells) {
  const auto is_lone = [&](std::size_t at) {
    return cells[at].kind == Kind::letter && (at == 0 || is_plain_gap(cells[at - 1])) &&
           (at + 1 == cells.size() || is_plain_gap(cells[at + 1]));
  };
  Cells joined;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    joined.push_back(cells[at]);
    if (at + 2 < cells.size() && is_lone(at) && is_lone(at + 2) && cells[at + 1].readings[0] < 0x2100) ++at;
  }
  return joined;
}

/// The 4 of "Cl4ss" is a letter, and the digits of "Room 455" are none.
void read_digits(Cells& cells) {
  for (std::size_t from = 0; from < cells.size(); ++from) {
    const auto stands_in = [](const Cell& cell) { return cell.kind != Kind::letter && cell.readings.size() > 1; };
    std::size_t to = from;
    while (to < cells.size() && stands_in(cells[to])) ++to;
    if (to == from) continue;
    const bool after_letter = from > 0 && cells[from - 1].kind == Kind::letter;
    const bool before_letter = to < cells.size() && cells[to].kind == Kind::letter;
    for (Cell& cell : std::span(cells).subspan(from, to - from)) {
      if (cell.kind == Kind::digit && !after_letter && !before_letter && to - from > 1) cell.readings.resize(1);
      if (cell.kind == Kind::digit && after_letter && before_letter && to - from <= 2) cell.kind = Kind::letter;
    }
    from = to;
  }
}

void mark_words(Cells& cells) {
  const auto is_letter = [&](std::size_t at) { return at < cells.size() && cells[at].kind == Kind::letter; };
  const auto has_case = [&](std::size_t at, std::uint32_t wanted) {
    return at < cells.size() && is_of(cells[at].typed, wanted);
  };
  // As in "bigBen" and "TVShow".
  const auto case_changes_at = [&](std::size_t at) {
    return has_case(at, U_GC_LU_MASK) &&
           (has_case(at - 1, U_GC_LL_MASK) || (has_case(at - 1, U_GC_LU_MASK) && has_case(at + 1, U_GC_LL_MASK)));
  };
  for (std::size_t at = 0; at < cells.size(); ++at) {
    cells[at].starts = at == 0 || !is_letter(at - 1) || case_changes_at(at);
    cells[at].ends = !is_letter(at + 1) || case_changes_at(at + 1);
  }
}

void mark_chinese_words(Cells& cells) {
  UnicodeString text;
  for (const Cell& cell : cells) text.append(cell.kind == Kind::chinese ? static_cast<UChar32>(cell.readings[0]) : ' ');
  const std::vector<bool> breaks = word_breaks(text);
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (cells[at].kind != Kind::chinese) continue;
    cells[at].starts = breaks[at];
    cells[at].ends = breaks[at + 1];
  }
}

bool reads_as(const Cell& cell, char32_t letter) {
  return cell.readings.find(letter) != std::u32string::npos;
}

}  // namespace

std::string folded_word(std::string_view word) {
  UnicodeString folded;
  for (const Cell& cell : cells_of(word)) {
    const bool parts = is_gap(cell) && !is_of(cell.readings[0], U_GC_SO_MASK);
    folded.append(parts ? ' ' : static_cast<UChar32>(cell.readings[0]));
  }
  while (folded.indexOf(u"  ") >= 0) folded.findAndReplace(u"  ", u" ");
  return to_utf8(folded.trim());
}

Word::Word(std::string_view folded, Reach reach) : letters(code_points(from_utf8(folded))), reach(reach) {
  const std::size_t rare_length = std::ranges::any_of(letters, is_chinese) ? 3 : 7;
  if (letters.size() >= rare_length && letters.find(' ') == std::u32string::npos) this->reach = Reach::anywhere;
}

SearchedText::SearchedText(std::string_view text) : cells_(with_lone_letters_joined(cells_of(text))) {
  read_digits(cells_);
  mark_words(cells_);
  if (has_chinese()) mark_chinese_words(cells_);
}

bool SearchedText::has_chinese() const {
  return std::ranges::count(cells_, Kind::chinese, &Cell::kind) > 0;
}

void SearchedText::allow(std::span<const Word> words) {
  // More strictly than a rude word is read, or allowing "Ana L" would allow it without its space.
  const auto end_of = [&](const Word& word, std::size_t at) -> std::optional<std::size_t> {
    for (const char32_t letter : word.letters) {
      if (letter != ' ') {
        if (at == cells_.size() || !reads_as(cells_[at], letter)) return std::nullopt;
        ++at;
        continue;
      }
      if (!cells_[at - 1].ends) return std::nullopt;
      while (at < cells_.size() && is_gap(cells_[at])) ++at;
    }
    return at;
  };
  for (const Word& word : words) {
    for (std::size_t from = 0; from < cells_.size(); ++from) {
      if (const auto to = end_of(word, from)) allowed_.push_back({from, *to});
    }
  }
}

void SearchedText::allow_given_names(std::span<const std::u32string_view> names) {
  for (const std::u32string_view name : names) {
    const std::size_t surname = name.size() + 1;
    if (cells_.size() <= surname || cells_[name.size()].typed != ' ') continue;
    const auto is_surname = [&](std::u32string_view word) {
      return std::ranges::any_of(ends_of(word, surname), [&](std::size_t to) { return cells_[to - 1].ends; });
    };
    if (std::ranges::equal(name, std::span(cells_).first(name.size()), {}, {}, &Cell::typed) &&
        is_of(cells_[surname].typed, U_GC_LU_MASK) && std::ranges::none_of(compound_ends, is_surname)) {
      allowed_.push_back({0, name.size()});
    }
  }
}

std::string SearchedText::as_typed(Range range) const {
  UnicodeString typed;
  for (const Cell& cell : std::span(cells_).subspan(range.from, range.to - range.from)) {
    if (cell.typed != 0) typed.append(static_cast<UChar32>(cell.typed));
  }
  return to_utf8(typed);
}

std::optional<std::string> SearchedText::find(std::span<const Word> words) const {
  for (const Word& word : words) {
    for (std::size_t from = 0; from < cells_.size(); ++from) {
      for (const std::size_t to : ends_of(word.letters, from)) {
        for (const Range found : rude_readings(word, {from, to})) {
          if (!is_allowed(found)) return as_typed(found);
        }
      }
    }
  }
  return std::nullopt;
}

/// Wherever the letters can end if they begin at `from`. Any may be repeated, and gaps may come between them.
std::vector<std::size_t> SearchedText::ends_of(std::u32string_view letters, std::size_t from) const {
  if (from == cells_.size() || !reads_as(cells_[from], letters[0])) return {};
  std::u32string wanted(letters);
  std::erase(wanted, ' ');
  std::vector<std::size_t> ends;
  // Whether the cells so far can have spelt that many letters.
  std::vector<bool> spelt(wanted.size() + 1);
  spelt[0] = true;
  for (std::size_t at = from; at < cells_.size() && std::count(spelt.begin(), spelt.end(), true) > 0; ++at) {
    const Cell& cell = cells_[at];
    const bool stretches = at > from && cell.kind != Kind::chinese && cell.readings[0] == cells_[at - 1].readings[0];
    for (std::size_t count = wanted.size(); count > 0; --count) {
      const bool reads = reads_as(cell, wanted[count - 1]);
      const bool repeats = reads && stretches && (cell.kind != Kind::digit || count < wanted.size());
      const bool skips = is_gap(cell) && count < wanted.size();
      spelt[count] = (spelt[count - 1] && reads) || (spelt[count] && (repeats || skips));
    }
    spelt[0] = false;
    if (spelt.back()) ends.push_back(at + 1);
  }
  return ends;
}

/// The word itself, and the word with any usual start or end, as far as those stand as whole words.
std::vector<SearchedText::Range> SearchedText::compounds_of(Range word) const {
  const auto is_joined = [&](std::size_t from, std::size_t to) {
    return std::ranges::none_of(std::span(cells_).subspan(from, to - from), is_plain_gap);
  };
  std::vector<std::size_t> froms{word.from};
  for (const std::u32string_view start : compound_starts) {
    if (start.size() > word.from) continue;
    const std::size_t from = word.from - start.size();
    if (std::ranges::count(ends_of(start, from), word.from) > 0) froms.push_back(from);
  }
  std::vector<std::size_t> tos{word.to};
  for (const std::u32string_view end : compound_ends) {
    for (const std::size_t to : ends_of(end, word.to)) {
      if (is_joined(word.to, to)) tos.push_back(to);
    }
  }
  std::vector<Range> whole;
  for (const std::size_t from : froms) {
    for (const std::size_t to : tos) {
      if (cells_[from].starts && cells_[to - 1].ends) whole.push_back({from, to});
    }
  }
  return whole;
}

/// None if the word's letters are there by chance.
std::vector<SearchedText::Range> SearchedText::rude_readings(const Word& word, Range found) const {
  const auto cells = std::span(cells_).subspan(found.from, found.to - found.from);
  if (std::ranges::count(cells, Kind::chinese, &Cell::kind) > 0) {
    return stands_out_in_chinese(word, found) ? std::vector{found} : std::vector<Range>();
  }
  const bool is_number = std::ranges::count(cells, Kind::letter, &Cell::kind) == 0 && cells[0].kind == Kind::digit;
  if (is_number && cells[0].readings[0] != word.letters[0]) return {};
  const bool anywhere = word.reach == Word::Reach::anywhere;
  if (anywhere && (cells.size() == 1 || std::ranges::none_of(cells, is_plain_gap))) return {found};
  std::vector<Range> readings = compounds_of(found);
  if (!anywhere || !cells.front().starts) return readings;
  for (const std::u32string_view inflection : inflections) {
    for (const std::size_t to : ends_of(inflection, found.to)) {
      if (cells_[to - 1].ends) readings.push_back({found.from, to});
    }
  }
  return readings;
}

bool SearchedText::stands_out_in_chinese(const Word& word, Range found) const {
  const Cell& first = cells_[found.from];
  const Cell& last = cells_[found.to - 1];
  if ((first.kind != Kind::chinese && !first.starts) || (last.kind != Kind::chinese && !last.ends)) return false;
  if (word.reach == Word::Reach::anywhere) return true;
  if (word.letters.size() == 1) {
    return std::ranges::all_of(
        cells_, [&](const Cell& cell) { return cell.kind != Kind::chinese || cell.readings == first.readings; });
  }
  // Either it is part of one word of the dictionary, or no word lies partly in it.
  return !first.ends || (first.starts && last.ends);
}

bool SearchedText::is_allowed(Range found) const {
  return std::ranges::any_of(allowed_, [&](Range range) { return range.from <= found.from && found.to <= range.to; });
}

}  // namespace tickhall::text
