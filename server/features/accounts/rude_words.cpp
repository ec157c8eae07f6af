#include "features/accounts/rude_words.hpp"

#include "protocol/messages/names.hpp"
#include "protocol/refusal.hpp"
#include "text/built_in_words.hpp"

namespace tickhall::accounts {

void check_words(storage::Connection& sql, std::string_view text) {
  using namespace text;
  std::vector<Word> refused_words;
  std::vector<Word> allowed_words;
  for (const storage::Row& row : sql.run("SELECT folded, allowed FROM word_rules")) {
    (row.flag("allowed") ? allowed_words : refused_words).emplace_back(row.text("folded"));
  }
  SearchedText searched(text);
  searched.allow(allowed_words);
  std::optional<std::string> found = searched.find(refused_words);
  if (!found) found = find_built_in_word(std::move(searched));
  if (found) throw Refusal(errors::bad_name, messages::rude_word({.word = *found}));
}

}  // namespace tickhall::accounts
