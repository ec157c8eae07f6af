#include "text/unicode.hpp"

#include <fmt/format.h>
#include <unicode/brkiter.h>
#include <unicode/normalizer2.h>
#include <unicode/translit.h>
#include <unicode/uchar.h>
#include <unicode/uspoof.h>

#include <array>
#include <memory>
#include <mutex>
#include <stdexcept>

namespace tickhall::text {
namespace {

using icu::Normalizer2;
using icu::UnicodeString;

void check(UErrorCode status) {
  if (U_FAILURE(status) != 0) throw std::runtime_error(std::string("ICU failed: ") + u_errorName(status));
}

/// What ICU loads, once.
struct Tables {
  /// In the order of Form.
  std::array<const Normalizer2*, 4> forms{};
  icu::LocalUSpoofCheckerPointer confusables;
  /// To be cloned, since it keeps its place in a text.
  std::unique_ptr<const icu::BreakIterator> graphemes;
};

const Tables& tables() {
  static const Tables loaded = [] {
    UErrorCode status = U_ZERO_ERROR;
    Tables opened{{Normalizer2::getNFCInstance(status), Normalizer2::getNFDInstance(status),
                   Normalizer2::getNFKCInstance(status), Normalizer2::getNFKCCasefoldInstance(status)},
                  icu::LocalUSpoofCheckerPointer(uspoof_open(&status)),
                  std::unique_ptr<const icu::BreakIterator>(
                      icu::BreakIterator::createCharacterInstance(icu::Locale::getRoot(), status))};
    check(status);
    return opened;
  }();
  return loaded;
}

}  // namespace

UnicodeString normalized(Form form, const UnicodeString& text) {
  UErrorCode status = U_ZERO_ERROR;
  UnicodeString result = tables().forms.at(static_cast<std::size_t>(form))->normalize(text, status);
  check(status);
  return result;
}

UnicodeString skeleton(const UnicodeString& text) {
  UErrorCode status = U_ZERO_ERROR;
  UnicodeString result;
  uspoof_getSkeletonUnicodeString(tables().confusables.getAlias(), 0, text, result, &status);
  check(status);
  return result;
}

int count_graphemes(const UnicodeString& text) {
  const std::unique_ptr<icu::BreakIterator> breaks(tables().graphemes->clone());
  breaks->setText(text);
  int count = 0;
  while (breaks->next() != icu::BreakIterator::DONE) ++count;
  return count;
}

std::vector<bool> word_breaks(const UnicodeString& text) {
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<icu::BreakIterator> words(
      icu::BreakIterator::createWordInstance(icu::Locale::getRoot(), status));
  check(status);
  words->setText(text);
  std::vector<bool> breaks(static_cast<std::size_t>(text.countChar32()) + 1);
  for (int at = words->first(); at != icu::BreakIterator::DONE; at = words->next()) {
    breaks[static_cast<std::size_t>(text.countChar32(0, at))] = true;
  }
  return breaks;
}

UnicodeString simplified(UnicodeString text) {
  static const auto converter = [] {
    UErrorCode status = U_ZERO_ERROR;
    std::unique_ptr<const icu::Transliterator> made(
        icu::Transliterator::createInstance(u"Traditional-Simplified", UTRANS_FORWARD, status));
    check(status);
    return made;
  }();
  static std::mutex mutex;  // ICU lets only one thread use it at a time.
  const std::scoped_lock lock(mutex);
  converter->transliterate(text);
  return text;
}

std::string name_of_character(UChar32 symbol) {
  std::array<char, 128> name{};
  UErrorCode status = U_ZERO_ERROR;
  const int length = u_charName(symbol, U_UNICODE_CHAR_NAME, name.data(), name.size(), &status);
  check(status);
  return {name.data(), static_cast<std::size_t>(length)};
}

UnicodeString from_utf8(std::string_view text) {
  return UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
}

std::string to_utf8(const UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

std::string icu_version() {
  std::array<std::uint8_t, U_MAX_VERSION_LENGTH> parts{};
  u_getVersion(parts.data());
  return fmt::to_string(fmt::join(parts, "."));
}

}  // namespace tickhall::text
