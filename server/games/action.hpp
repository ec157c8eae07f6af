#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "games/direction.hpp"
#include "protocol/fields.hpp"

namespace tickhall::games {

/// What a player wants. It notes which fields the rules read, so that the log keeps those and nothing else that a
/// client put beside them. Name fields with literals.
class Action {
 public:
  explicit Action(const Fields& fields) : fields_(fields.refusing_as(errors::bad_action)) { read_.reserve(4); }

  std::string_view kind() { return text("kind"); }
  [[nodiscard]] bool has(std::string_view name) const { return fields_.has(name); }
  const std::string& text(std::string_view name) { return fields_.text(noted(name)); }
  bool flag(std::string_view name) { return fields_.flag(noted(name)); }
  int integer(std::string_view name, int least, int most) {
    return static_cast<int>(fields_.integer(noted(name), least, most));
  }
  Direction direction(std::string_view name);

  [[noreturn]] void refuse_kind();

  [[nodiscard]] std::string dump_read_fields() const { return fields_.dump_only(read_); }

 private:
  std::string_view noted(std::string_view name) { return read_.emplace_back(name); }

  Fields fields_;
  std::vector<std::string_view> read_;
};

}  // namespace tickhall::games
