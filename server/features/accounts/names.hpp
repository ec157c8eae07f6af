#pragma once

#include <set>
#include <string>
#include <string_view>

namespace tickhall::accounts {

/// The name as it is kept and shown: composed, trimmed, and with single spaces. Throws a Refusal for one that is too
/// short, too long or holds something invisible.
std::string tidy_name(std::string_view typed);

/// The same for longer text of one line, such as a title, with 1 to `most` characters. It does not check the words.
std::string tidy_title(std::string_view typed, int most);

/// The same for any two spellings of a name that differ only in case, width, spacing or the shape of an apostrophe.
std::string login_key(std::string_view name);

/// The login key and the name's look-alike forms. No two accounts may share one.
std::set<std::string> name_keys(std::string_view name);

/// Keys that were made under another version may differ.
std::string name_keys_version();

}  // namespace tickhall::accounts
