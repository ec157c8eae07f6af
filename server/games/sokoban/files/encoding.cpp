#include "games/sokoban/files/encoding.hpp"

#include <fmt/core.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>
#include <optional>

#include "protocol/refusal.hpp"

namespace tickhall::games::sokoban {
namespace {

enum class BadBytes : std::uint8_t { replace, refuse };

/// Only a name from ICU's list may reach ucnv_open(), which would take any other for a file's.
bool is_known(const std::string& encoding) {
  UErrorCode status = U_ZERO_ERROR;
  const bool plain = encoding.find_first_of(std::string_view("/\\,\0", 4)) == std::string::npos;
  return plain && ucnv_countAliases(encoding.c_str(), &status) > 0;
}

std::optional<icu::UnicodeString> convert(std::string_view bytes, const std::string& encoding, BadBytes bad_bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &status));
  if (bad_bytes == BadBytes::refuse) {
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
  }
  icu::UnicodeString text(bytes.data(), static_cast<std::int32_t>(bytes.size()), converter.getAlias(), status);
  return status > U_ZERO_ERROR ? std::nullopt : std::optional(std::move(text));
}

/// By its BOM or, as boards are ASCII, by the zeros in every other byte of UTF-16.
std::optional<std::string> unicode_form_of(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const char* signed_as =
      ucnv_detectUnicodeSignature(bytes.data(), static_cast<std::int32_t>(bytes.size()), nullptr, &status);
  if (signed_as != nullptr) return signed_as;
  std::array<std::size_t, 2> zeros{};
  for (std::size_t index = 0; index < bytes.size(); ++index) zeros.at(index % 2) += bytes[index] == 0 ? 1U : 0U;
  if (std::ranges::max(zeros) * 8 <= bytes.size()) return std::nullopt;
  return zeros[0] > zeros[1] ? "UTF-16BE" : "UTF-16LE";
}

bool is_single_byte(const std::string& encoding) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &status));
  return status <= U_ZERO_ERROR && ucnv_getMaxCharSize(converter.getAlias()) == 1;
}

/// What <?xml encoding="…"?> says.
std::optional<std::string> declared_encoding(std::string_view bytes) {
  const std::size_t start = bytes.find("<?xml");
  if (start == std::string_view::npos) return std::nullopt;
  const std::string_view declaration = bytes.substr(start, bytes.find('>', start) - start);
  const std::size_t open = declaration.find_first_of("\"'", declaration.find("encoding"));
  if (open == std::string_view::npos) return std::nullopt;
  std::string name(declaration.substr(open + 1, declaration.find(declaration[open], open + 1) - open - 1));
  if (!is_known(name)) {
    throw Refusal(errors::bad_file, fmt::format("The file declares the unknown encoding {}.", quote(name)));
  }
  // The declaration could be read as ASCII, so one of UTF-16 is left over from before the file was saved again.
  if (convert("<?xml ", name, BadBytes::refuse) != u"<?xml ") return std::nullopt;
  // So is one of a single-byte encoding, whose letters hardly ever form UTF-8 by chance.
  if (is_single_byte(name) && convert(bytes, "UTF-8", BadBytes::refuse)) return std::nullopt;
  // Files that say Latin-1 mean its Windows superset, as browsers also assume.
  return ucnv_compareNames(name.c_str(), "ISO-8859-1") == 0 ? "windows-1252" : name;
}

/// Chinese takes two bytes a character, while accented letters mostly stand alone.
bool high_bytes_stand_together(std::string_view bytes) {
  const auto is_high = [&](std::size_t index) {
    return index < bytes.size() && static_cast<unsigned char>(bytes[index]) > 127;
  };
  std::ptrdiff_t lead = 0;
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    if (is_high(index)) lead += is_high(index - 1) || is_high(index + 1) ? 1 : -1;
  }
  return lead > 0;
}

/// Of bytes read as UTF-8. Chinese forms some sequences by chance, so bad bytes among other high ones weigh more.
bool is_nearly_sound(const icu::UnicodeString& text) {
  const auto is_high = [&](std::int32_t index) { return index >= 0 && index < text.length() && text[index] > 127; };
  std::int64_t lead = 0;
  for (std::int32_t index = 0; index < text.length(); ++index) {
    if (text[index] == u'\uFFFD') {
      lead -= is_high(index - 1) || is_high(index + 1) ? 4 : 1;
    } else if (is_high(index)) {
      ++lead;
    }
  }
  return lead >= 0;
}

std::optional<icu::UnicodeString> convert_by_guess(std::string_view bytes) {
  if (const auto form = unicode_form_of(bytes)) return convert(bytes, *form, BadBytes::replace);
  if (auto text = convert(bytes, declared_encoding(bytes).value_or("UTF-8"), BadBytes::refuse)) return text;
  if (auto text = convert(bytes, "UTF-8", BadBytes::replace); text && is_nearly_sound(*text)) return text;
  if (high_bytes_stand_together(bytes)) {
    if (auto text = convert(bytes, "GB18030", BadBytes::refuse)) return text;
  }
  return convert(bytes, "windows-1252", BadBytes::replace);
}

}  // namespace

std::string decode(std::string_view bytes, std::string_view encoding) {
  const std::string name(encoding);
  if (!name.empty() && !is_known(name)) {
    throw Refusal(errors::bad_request,
                  fmt::format("There is no encoding {}. Try utf-8, windows-1252 or gb18030.", quote(name)));
  }
  const std::optional<icu::UnicodeString> text =
      name.empty() ? convert_by_guess(bytes) : convert(bytes, name, BadBytes::refuse);
  if (!text) throw Refusal(errors::bad_file, fmt::format("The file is not in the encoding {}.", quote(name)));
  // Files that were joined have a BOM in the middle, and DOS ended its files with Ctrl-Z.
  icu::UnicodeString kept;
  for (std::int32_t index = 0; index < text->length(); ++index) {
    if (const char16_t unit = text->charAt(index); unit != u'\uFEFF' && unit != u'\x1A') kept.append(unit);
  }
  std::string utf8;
  return kept.toUTF8String(utf8);
}

}  // namespace tickhall::games::sokoban
