#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "games/manufactoria/level.hpp"
#include "protocol/message.hpp"

namespace tickhall::games::manufactoria {

/// In a text as it was pasted, counting lines and characters from 1.
struct Place {
  int line = 1;
  int column = 1;
};

/// Why a code, a custom level or a typed tape cannot be used. The game's schema lists the causes.
struct Fault {
  std::string_view cause;
  /// The message, without the place.
  Message reason;
  std::optional<Place> place;
  /// The piece that is wrong.
  std::string text;
  /// Which part or test, from 1.
  std::size_t index = 0;
  char letter = 0;
  std::optional<Point> cell;
  std::optional<Level> level;
  std::size_t limit = 0;
};

class BadText : public std::runtime_error {
 public:
  explicit BadText(Fault fault);

  [[nodiscard]] const Fault& fault() const { return *fault_; }

 private:
  std::shared_ptr<const Fault> fault_;
};

/// The place, then the reason.
Message message_of(const Fault& fault);

}  // namespace tickhall::games::manufactoria
