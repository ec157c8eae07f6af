#pragma once

#include <concepts>
#include <initializer_list>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

namespace tickhall {

/// An entry of messages.json with its values filled in. The build makes a function for each entry:
///
///     #include "protocol/messages/accounts.hpp"
///     messages::name_length({.least = 2, .most = 24})
struct Message {
  std::string_view key;
  /// A JSON object.
  std::string values;
  std::string english;
};

/// A number, a text or another message. It has no default, so a message that lacks a value does not compile.
struct MessageValue {
  // NOLINTBEGIN(*-explicit-*): a refusal gives its values as they are.
  MessageValue(std::integral auto number) : english(std::to_string(number)), json(english) {}
  MessageValue(const std::convertible_to<std::string_view> auto& text) : english(text) {}
  MessageValue(const Message& message);
  // NOLINTEND(*-explicit-*)

  std::string english;
  /// Empty for a text.
  std::string json;
};

/// For the generated functions. `values` are in the order of their places in `wording`, each of which is "{name}".
/// A place between double quotes is for someone's text, which is shortened, and escaped in the English.
Message fill_in(std::string_view key, std::string_view wording, std::initializer_list<const MessageValue*> values);

/// An object of `key`, `values` and the English, which is under `name`.
nlohmann::json describe(const Message& message, std::string_view name = "message");

/// Someone's text in double quotes, shortened and escaped, so that it is safe in a message or a log line.
std::string quote(std::string_view text);

}  // namespace tickhall
