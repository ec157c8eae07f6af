#pragma once

#include <string>
#include <string_view>

namespace tickhall::games {

struct DecodedFile {
  /// UTF-8, without a BOM.
  std::string text;
  /// The standard name of the encoding that the bytes were read in.
  std::string encoding;
};

/// An empty `encoding` has it detected. Throws a Refusal for an unknown one, or one that the bytes do not fit.
DecodedFile decode(std::string_view bytes, std::string_view encoding);

}  // namespace tickhall::games
