#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <variant>

/// One JSON object a line on standard error. All that varies goes in the fields, which are escaped and shortened, so
/// anyone's text is safe there. A message that comes too often is counted instead of written.
namespace tickhall::log {

struct Field {
  Field(std::string_view field_name, std::string_view text) : name(field_name), value(text) {}
  Field(std::string_view field_name, std::integral auto number)
      : name(field_name), value(static_cast<std::int64_t>(number)) {}

  std::string_view name;
  std::variant<std::string_view, std::int64_t> value;
};

/// Only a literal, since repeats are counted by it.
struct Message {
  consteval Message(const char* literal) : text(literal) {}

  std::string_view text;
};

void info(Message message, std::initializer_list<Field> fields = {});
void warning(Message message, std::initializer_list<Field> fields = {});
void error(Message message, std::initializer_list<Field> fields = {});

}  // namespace tickhall::log
