// A line that somebody typed: as a name, a title, a search, a code, a day, a time and a cell of a CSV file.

#include <algorithm>

#include "features/accounts/names.hpp"
#include "features/accounts/reserved_names.hpp"
#include "features/catalogue/words.hpp"
#include "features/daily/tries.hpp"
#include "features/tournaments/csv.hpp"
#include "features/tournaments/times.hpp"
#include "fuzz/target.hpp"
#include "protocol/json.hpp"
#include "support/text.hpp"
#include "text/built_in_words.hpp"
#include "text/typed_digits.hpp"

namespace tickhall::fuzz {
namespace {

constexpr int longest_title = 200;

void try_name(std::string_view typed) {
  const auto name = unless_refused([&] { return accounts::tidy_name(typed); });
  if (!name) return;
  require(accounts::tidy_name(*name) == *name, "a tidy name stays as it is");
  require(accounts::name_keys(*name).contains(accounts::login_key(typed)), "a name logs in as it was typed");
  accounts::is_reserved(*name);
}

/// What follows a colon is a word that an admin has added.
void try_title(std::string_view typed) {
  const auto title = unless_refused([&] { return accounts::tidy_title(typed, longest_title); });
  if (!title) return;
  require(accounts::tidy_title(*title, longest_title) == *title, "a tidy title stays as it is");
  text::SearchedText searched(*title);
  const std::string added = text::folded_word(title->substr(title->find(':') + 1));
  if (!added.empty()) {
    const std::array words{text::Word(added)};
    require(searched.find(words) != "", "an admin's word that is found is quoted");
    searched.allow(words);
  }
  require(text::find_built_in_word(searched) != "", "a rude word that is found is quoted");

  const std::string words = catalogue::words_of(*title);
  for (const std::string_view start : catalogue::starts_within(words)) require_json(Json(start).dump());
}

void try_time(std::string_view typed) {
  const auto read = [](std::string_view time) {
    return tournaments::time_field(Fields::parse(dump({{"at", time}})), "at");
  };
  const auto moment = unless_refused([&] { return read(typed); });
  // Nothing is planned outside these years.
  if (moment && *moment >= read("1970-01-01T00:00:00Z") && *moment < read("9999-01-01T00:00:00Z")) {
    require(read(tournaments::exact_time(*moment)) == *moment, "a time, written out, reads the same");
  }
  unless_refused([&] { return tournaments::check_time_zone(std::string(typed)), true; });
  unless_refused([&] { return daily::start_of(typed); });
}

}  // namespace

void try_input(std::string_view input) {
  try_name(input);
  try_title(input);
  try_time(input);
  require(text::digits_of(input).find_first_not_of(ascii_digits) == npos, "a code is made of digits");
  const std::string cell = tournaments::csv_text(input);
  require(std::ranges::count(cell, '"') % 2 == 0 && !is_one_of(cell.at(1), "=+-@"), "a cell is one, and no formula");
}

}  // namespace tickhall::fuzz
