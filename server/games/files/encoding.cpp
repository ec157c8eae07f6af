#include "games/files/encoding.hpp"

#include <uchardet.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <memory>
#include <optional>

#include "protocol/messages/sokoban.hpp"
#include "protocol/refusal.hpp"

namespace tickhall::games {
namespace {

constexpr const char* default_encoding = "windows-1252";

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
    throw Refusal(errors::bad_file, messages::unknown_declared_encoding({.encoding = name}));
  }
  // The declaration could be read as ASCII, so one of UTF-16 is left over from before the file was saved again.
  if (convert("<?xml ", name, BadBytes::refuse) != u"<?xml ") return std::nullopt;
  // So is one of a single-byte encoding, whose letters hardly ever form UTF-8 by chance.
  if (is_single_byte(name) && convert(bytes, "UTF-8", BadBytes::refuse)) return std::nullopt;
  return name;
}

/// Empty if uchardet cannot tell.
std::string detected_encoding(std::string_view bytes) {
  const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
  uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
  uchardet_data_end(detector.get());
  return uchardet_get_charset(detector.get());
}

std::string encoding_of(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const char* by_bom =
      ucnv_detectUnicodeSignature(bytes.data(), static_cast<std::int32_t>(bytes.size()), nullptr, &status);
  if (by_bom != nullptr) return by_bom;
  const std::optional<std::string> declared = declared_encoding(bytes);
  const bool as_declared = declared && convert(bytes, *declared, BadBytes::refuse);
  // Valid UTF-8 is not put to uchardet, which takes a file with one or two accents for Latin.
  if (!as_declared && convert(bytes, "UTF-8", BadBytes::refuse)) return "UTF-8";
  const std::string name = as_declared ? *declared : detected_encoding(bytes);
  if (name == "UHC") return "windows-949";  // ICU's name for it.
  // Latin-1 stands for its Windows superset, as it does in browsers.
  const bool is_latin_1 = ucnv_compareNames(name.c_str(), "ISO-8859-1") == 0;
  return !is_latin_1 && is_known(name) && convert("", name, BadBytes::replace) ? name : default_encoding;
}

std::string standard_name(const std::string& encoding) {
  for (const char* standard : {"MIME", "IANA"}) {
    UErrorCode status = U_ZERO_ERROR;
    if (const char* name = ucnv_getStandardName(encoding.c_str(), standard, &status)) return name;
  }
  return encoding;
}

}  // namespace

DecodedFile decode(std::string_view bytes, std::string_view encoding) {
  const bool named = !encoding.empty();
  const std::string name = named ? std::string(encoding) : encoding_of(bytes);
  if (!is_known(name)) {
    throw Refusal(errors::bad_request, messages::unknown_encoding({.encoding = name}));
  }
  const std::optional<icu::UnicodeString> text = convert(bytes, name, named ? BadBytes::refuse : BadBytes::replace);
  if (!text) throw Refusal(errors::bad_file, messages::wrong_encoding({.encoding = name}));
  // Files that were joined have a BOM in the middle. DOS ended its files with Ctrl-Z, which ICU's Shift_JIS and DOS
  // code pages read as U+001C.
  constexpr std::u16string_view dropped = u"\uFEFF\x1A\x1C";
  icu::UnicodeString kept;
  for (std::int32_t index = 0; index < text->length(); ++index) {
    if (const char16_t unit = text->charAt(index); dropped.find(unit) == std::u16string_view::npos) kept.append(unit);
  }
  DecodedFile file{.encoding = standard_name(name)};
  kept.toUTF8String(file.text);
  return file;
}

}  // namespace tickhall::games
