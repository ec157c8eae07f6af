#include "protocol/message.hpp"

#include <fmt/core.h>

#include "protocol/json.hpp"
#include "support/text.hpp"

namespace tickhall {

MessageValue::MessageValue(const Message& message)
    : english(message.english), json(fmt::format(R"({{"key":"{}","values":{}}})", message.key, message.values)) {}

Message fill_in(std::string_view key, std::string_view wording, std::initializer_list<const MessageValue*> values) {
  Message message{.key = key, .values = "{"};
  for (const MessageValue* value : values) {
    const std::size_t open = wording.find('{');
    const std::size_t close = wording.find('}');
    const std::string_view name = wording.substr(open + 1, close - open - 1);
    message.english += wording.substr(0, open);
    wording.remove_prefix(close + 1);

    std::string json = value->json;
    if (message.english.ends_with('"') && wording.starts_with('"')) {
      json = quote(value->english);
      message.english.append(json, 1, json.size() - 2);
    } else {
      if (json.empty()) json = dump(value->english);
      message.english += value->english;
    }
    message.values += fmt::format(R"({}"{}":{})", message.values.size() > 1 ? "," : "", name, json);
  }
  message.english += wording;
  message.values += '}';
  return message;
}

Json describe(const Message& message, std::string_view name) {
  return {{name, message.english}, {"key", message.key}, {"values", read_json(message.values)}};
}

std::string quote(std::string_view text) {
  constexpr std::size_t most_bytes = 80;
  return dump(shortened(text, most_bytes));
}

}  // namespace tickhall
