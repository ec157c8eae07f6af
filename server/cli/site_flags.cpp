#include "cli/site_flags.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>

#include "features/accounts/names.hpp"
#include "http/url.hpp"
#include "protocol/refusal.hpp"
#include "support/text.hpp"

namespace tickhall::cli {
namespace {

/// The first of them if the flag is not given.
std::string_view chosen_word(const Arguments& arguments, const std::string& flag,
                             std::initializer_list<std::string_view> words) {
  if (!arguments.has(flag)) return *words.begin();
  const auto* found = std::ranges::find(words, arguments.text(flag));
  if (found != words.end()) return *found;
  throw WrongCall(
      fmt::format("{} must be one of {}, not {}.", flag, fmt::join(words, ", "), quote(arguments.text(flag))));
}

std::string tidy_site_name(const std::string& typed) {
  constexpr int longest_name = 40;
  try {
    return accounts::tidy_title(typed, longest_name);
  } catch (const Refusal& refusal) {
    throw WrongCall(fmt::format("--site-name: {}", refusal.what()));
  }
}

std::string embed_origin(const std::string& typed) {
  const std::optional<std::string> origin = http::origin_of(typed);
  // A URL's host may hold more than a content security policy reads as one.
  if (origin && origin->find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-:/") == npos) return *origin;
  throw WrongCall(
      fmt::format("--embed-origin must be an address such as https://wiki.example.org, not {}.", quote(typed)));
}

}  // namespace

void read_site_flags(const Arguments& arguments, http::Settings& settings) {
  if (const auto access = chosen_word(arguments, "--access", {"open", "invite", "members"}); access != "open") {
    settings.access = access == "invite" ? http::Access::invite : http::Access::members;
    settings.page_facts["access"] = access;
  }
  if (const auto theme = chosen_word(arguments, "--theme", {"arcade", "plain"}); theme != "arcade") {
    settings.page_facts["theme"] = theme;
  }
  if (arguments.has("--site-name")) {
    settings.page_facts["name"] = settings.site_name = tidy_site_name(arguments.text("--site-name"));
  }
  for (const std::string& typed : arguments.all("--embed-origin"))
    settings.embed_origins.push_back(embed_origin(typed));
}

}  // namespace tickhall::cli
