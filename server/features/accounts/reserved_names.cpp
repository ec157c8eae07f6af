#include "features/accounts/reserved_names.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <span>

#include "archive/players.hpp"
#include "features/accounts/names.hpp"
#include "protocol/house_names.hpp"
#include "protocol/unlisted.hpp"
#include "text/unicode.hpp"

namespace tickhall::accounts {
namespace {

using namespace text;
using Keys = std::set<std::string>;

constexpr std::array staff{"Admin",  "Administrator", "Moderator", "Operator", "System", "Tickhall",
                           "管理员", "管理員",        "版主",      "系统",     "系統"};
/// What the page calls deleted and unlisted players, and house bots, in Chinese.
constexpr std::array translations{"已注销的玩家", "未公开的玩家"};
constexpr std::array house_translations{"螺栓", "齿轮", "垫片", "活塞", "棘轮", "铆钉", "链轮", "小零件"};
constexpr std::array guests{"Guest", "游客", "遊客"};

Keys keys_of(std::span<const char* const> names) {
  Keys keys;
  for (const char* name : names) keys.merge(name_keys(name));
  return keys;
}

const Keys& whole_names() {
  static const Keys keys = [] {
    Keys all = name_keys(archive::deleted_name);
    all.merge(name_keys(unlisted_name));
    all.merge(keys_of(staff));
    all.merge(keys_of(translations));
    return all;
  }();
  return keys;
}

/// These are reserved with any number after them too.
const Keys& numbered_names() {
  static const Keys keys = [] {
    Keys all = keys_of(guests);
    all.merge(keys_of(house_names));
    all.merge(keys_of(house_translations));
    return all;
  }();
  return keys;
}

bool looks_like(std::string_view name, const Keys& keys) {
  return std::ranges::any_of(name_keys(name), [&](const std::string& key) { return keys.contains(key); });
}

bool fits_in_a_number(UChar32 symbol) {
  const icu::UnicodeString look = skeleton(icu::UnicodeString(symbol));
  const bool like_a_digit = look == skeleton(u"0") || look == skeleton(u"1");
  return like_a_digit || u_isdigit(symbol) != 0 || u_isUWhiteSpace(symbol) != 0 ||
         u_hasBinaryProperty(symbol, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0;
}

std::string without_number(std::string_view name) {
  icu::UnicodeString rest = from_utf8(name);
  while (rest.length() > 0 && fits_in_a_number(rest.char32At(rest.length() - 1))) {
    rest.truncate(rest.moveIndex32(rest.length(), -1));
  }
  return to_utf8(rest);
}

}  // namespace

bool is_reserved(std::string_view name) {
  return looks_like(name, whole_names()) || looks_like(without_number(name), numbered_names());
}

}  // namespace tickhall::accounts
