#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "games/manufactoria/fault.hpp"

namespace tickhall::games::manufactoria {

/// What was taken out in front of a byte, in rising order.
enum class Gap : std::uint8_t { none, space, tab, line_break, blank_line };

/// A text without what mail, forums and URLs did to it: no white space, no quoting marks at the starts of lines, and no
/// percent-encoding. It can still say where each of its bytes came from. Pieces of it are views into `text()`.
/// Logs keep a code as it was pasted, so what could once be read must always be read alike.
class Pasted {
 public:
  explicit Pasted(std::string_view raw);

  [[nodiscard]] std::string_view text() const { return text_; }

  [[nodiscard]] Place place_of(std::string_view piece) const { return origin_of(piece).place; }
  [[nodiscard]] Gap gap_before(std::string_view piece) const { return origin_of(piece).gap; }

  /// Throws the fault, with the piece as its text and the start of the piece as its place.
  [[noreturn]] void refuse(std::string_view piece, Fault fault) const;

 private:
  struct Origin {
    Place place;
    Gap gap = Gap::none;
  };

  void drop_blanks(std::string_view raw);
  void decode();
  [[nodiscard]] const Origin& origin_of(std::string_view piece) const;

  std::string text_;
  /// One for each byte, and one for the end.
  std::vector<Origin> origins_;
};

/// Nothing unless the whole text is a whole number of a few digits.
std::optional<int> small_integer(std::string_view text);

}  // namespace tickhall::games::manufactoria
