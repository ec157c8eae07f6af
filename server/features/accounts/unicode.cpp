#include "features/accounts/unicode.hpp"

#include <fmt/format.h>
#include <unicode/brkiter.h>
#include <unicode/normalizer2.h>
#include <unicode/uspoof.h>

#include <array>
#include <memory>
#include <stdexcept>

namespace tickhall::accounts {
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

}  // namespace tickhall::accounts
