#include "features/catalogue/search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <limits>
#include <set>
#include <span>

#include "features/accounts/player_rows.hpp"
#include "features/catalogue/words.hpp"
#include "features/groups/roles.hpp"
#include "protocol/messages/catalogue.hpp"
#include "protocol/refusal.hpp"
#include "support/text.hpp"
#include "text/unicode.hpp"

namespace tickhall::catalogue {
namespace {

/// The levels that have a rarer word than this are all read, and sorted.
constexpr std::int64_t common_from = 700;
/// With only common words, this many levels are read in order. Both bounds keep a request under 10 ms.
constexpr std::int64_t most_walked = 2800;
/// A place in any order is a multiple of this, plus the level's id.
constexpr std::int64_t ids_a_place = std::int64_t{1} << 32;

std::string_view column_of(std::string_view order) {
  if (order == "new") return "id";
  if (order == "popular") return "popularity";
  if (order == "hard") return "hardness";
  throw Refusal(errors::bad_request, messages::bad_catalogue_order());
}

/// The words of each piece between spaces, the longest first.
std::vector<std::string> terms_of(std::string_view text) {
  constexpr std::size_t most_characters = 60;
  if (text.size() > 4 * most_characters || count_characters(text) > most_characters) {
    throw Refusal(errors::bad_request, messages::catalogue_search_too_long({.most = most_characters}));
  }
  // This makes every kind of space a plain one.
  const std::string spaced = text::to_utf8(normalized(text::Form::compatible, text::from_utf8(text)));
  std::vector<std::string> terms;
  for (const std::string_view piece : split(spaced, ' ')) {
    std::string words = words_of(piece);
    if (!words.empty() && std::ranges::count(terms, words) == 0) terms.push_back(std::move(words));
  }
  std::ranges::sort(terms, std::greater(), &std::string::size);
  return terms;
}

/// The rows of `catalogue_words` that begin with a term.
struct WordRange {
  explicit WordRange(std::string_view term) : from(start_of_words(term)), to(from + "\U0010FFFF") {}

  std::string from;
  std::string to;
};

/// Null if the longest few terms are all common.
std::optional<WordRange> rarest_of(storage::Connection& sql, std::string_view game,
                                   std::span<const std::string> terms) {
  constexpr std::size_t most_counted = 4;
  std::optional<WordRange> rarest;
  std::int64_t fewest = common_from;
  for (const std::string& term : terms.first(std::min(terms.size(), most_counted))) {
    const WordRange range(term);
    const std::int64_t count = sql.integer(R"(SELECT count(*) FROM (SELECT 1 FROM catalogue_words
                                          WHERE game = $1 AND start >= $2 AND start < $3 ORDER BY start LIMIT $4) AS few)",
                                           {game, range.from, range.to, fewest});
    if (count == fewest) continue;
    fewest = count;
    rarest = range;
  }
  return rarest;
}

/// All the places that fit, from the cursor down to `next`, or to the end.
struct Places {
  std::set<std::int64_t, std::greater<>> places;
  std::optional<std::int64_t> next;
};

/// One search. Each of its three ways is written so that neither database has a slower plan to choose.
class Finder {
 public:
  Finder(storage::Connection& sql, const Search& search, std::span<const std::string> terms)
      : sql_(&sql),
        search_(&search),
        column_(column_of(search.order)),
        before_(search.cursor.value_or(std::numeric_limits<std::int64_t>::max())) {
    for (const std::string& term : terms) patterns_.push_back('%' + term + '%');
  }

  [[nodiscard]] Places by_author(std::string_view author) const {
    return among("SELECT id AS level_id FROM catalogue WHERE author_id = $4 AND game || '' = $1", {author});
  }

  [[nodiscard]] Places by_word(const WordRange& range) const {
    return among("SELECT level_id FROM catalogue_words WHERE game = $1 AND start >= $4 AND start < $5",
                 {range.from, range.to});
  }

  [[nodiscard]] Places in_order() const {
    const std::string next =
        fmt::format("SELECT {0} FROM catalogue WHERE game = $1 AND listed = 1 AND {0} < $2", column_);
    if (patterns_.empty()) return page(fmt::format("{} ORDER BY 1 DESC LIMIT $3", next), {});
    const storage::Rows last =
        sql_->run(fmt::format("{} ORDER BY 1 DESC LIMIT 1 OFFSET {}", next, most_walked), {search_->game, before_});
    const std::int64_t floor = last.empty() ? 0 : last[0].integer();
    Places found =
        page(fmt::format("{} AND {} >= $4 {} ORDER BY 1 DESC LIMIT $3", next, column_, has_words(1)), {floor});
    if (!found.next && !last.empty()) found.next = floor;
    return found;
  }

 private:
  /// The patterns follow the three usual parameters and a statement's own. Words hold neither % nor _.
  [[nodiscard]] std::string has_words(std::size_t own_parameters) const {
    std::string conditions;
    for (std::size_t index = 0; index < patterns_.size(); ++index) {
      conditions += fmt::format(" AND words LIKE ${}", 4 + own_parameters + index);
    }
    return conditions;
  }

  /// The inner LIMIT keeps each level from being looked up twice.
  [[nodiscard]] Places among(std::string_view levels, std::initializer_list<storage::Parameter> own) const {
    return page(fmt::format(R"(SELECT DISTINCT place FROM
                                 (SELECT (SELECT {} FROM catalogue WHERE id = level_id AND listed + 0 = 1 {}) AS place
                                  FROM ({}) AS few LIMIT {}) AS placed
                               WHERE place < $2 ORDER BY 1 DESC LIMIT $3)",
                            column_, has_words(own.size()), levels, ids_a_place),
                own);
  }

  [[nodiscard]] Places page(std::string_view select_places, std::initializer_list<storage::Parameter> own) const {
    std::vector<storage::Parameter> parameters{search_->game, before_, search_->limit + 1};
    parameters.insert(parameters.end(), own);
    parameters.insert(parameters.end(), patterns_.begin(), patterns_.end());
    storage::Rows places = sql_->run_with(select_places, parameters);
    Places found;
    if (std::ssize(places) > search_->limit) {
      places.pop_back();
      found.next = places.back().integer();
    }
    for (const storage::Row& place : places) found.places.insert(place.integer());
    return found;
  }

  storage::Connection* sql_;
  const Search* search_;
  std::string_view column_;
  std::int64_t before_;
  std::vector<std::string> patterns_;
};

Places by_title(storage::Connection& sql, const Search& search, std::span<const std::string> terms) {
  const Finder finder(sql, search, terms);
  if (terms.empty() && !split(search.text, ' ').empty()) return {};
  if (!search.author.empty()) {
    return groups::may_see_player(sql, search.viewer, search.author) ? finder.by_author(search.author) : Places();
  }
  const std::optional<WordRange> rarest = rarest_of(sql, search.game, terms);
  return rarest ? finder.by_word(*rarest) : finder.in_order();
}

/// Names are not indexed with the titles, because they change and some are hidden.
Places by_authors_name(storage::Connection& sql, const Search& search) {
  if (search.text.empty() || !search.author.empty()) return {};
  const std::optional<Player> named = accounts::find_named(sql, search.text);
  if (!named || !groups::may_see_player(sql, search.viewer, named->id)) return {};
  return Finder(sql, search, {}).by_author(named->id);
}

void for_each_start(storage::Connection& sql, std::int64_t level, std::string_view statement) {
  const storage::Row row = sql.row("SELECT game, words FROM catalogue WHERE id = $1", {level});
  for (const std::string_view start : starts_within(row.text("words")))
    sql.send(statement, {row.text("game"), start, level});
}

}  // namespace

Found find_levels(storage::Connection& sql, const Search& search) {
  Places titled = by_title(sql, search, terms_of(search.text));
  Places authored = by_authors_name(sql, search);
  titled.places.merge(authored.places);
  // The page ends where either of the two may have more.
  Found found{.next = std::max(titled.next, authored.next)};
  for (const std::int64_t place : titled.places) {
    if (place < found.next.value_or(0)) break;
    if (std::ssize(found.ids) == search.limit) {
      found.next = place + 1;
      break;
    }
    found.ids.push_back(place % ids_a_place);
  }
  return found;
}

void index_title(storage::Connection& sql, std::int64_t level) {
  for_each_start(sql, level, "INSERT INTO catalogue_words (game, start, level_id) VALUES ($1, $2, $3)");
}

void unindex_title(storage::Connection& sql, std::int64_t level) {
  for_each_start(sql, level, "DELETE FROM catalogue_words WHERE game = $1 AND start = $2 AND level_id = $3");
}

}  // namespace tickhall::catalogue
