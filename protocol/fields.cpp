#include "protocol/fields.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "protocol/json.hpp"

namespace tickhall {
namespace {

/// nlohmann copies and dumps by recursion, so depth is checked before it sees the text.
void check_nesting(std::string_view text) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char symbol = text[at];
    if (symbol == '"') {
      in_string = !in_string;
    } else if (in_string) {
      if (symbol == '\\') ++at;
    } else if (symbol == ']' || symbol == '}') {
      --depth;
    } else if ((symbol == '[' || symbol == '{') && ++depth > deepest_nesting) {
      throw Refusal(errors::too_deep, fmt::format("JSON may nest {} levels at most.", deepest_nesting));
    }
  }
}

Json parse_json(std::string_view text) {
  // nlohmann would take a NUL for the end of the text, and ignore what follows.
  if (const auto nul = text.find('\0'); nul != std::string_view::npos) {
    throw Refusal(errors::bad_json, fmt::format("This is not valid JSON: byte {} is NUL.", nul + 1));
  }
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    const bool bad_utf8 = std::string_view(error.what()).find("ill-formed UTF-8") != std::string_view::npos;
    throw Refusal(errors::bad_json, fmt::format("This is not valid JSON: {} at byte {}.",
                                                bad_utf8 ? "bad UTF-8" : "it breaks off or goes wrong", error.byte));
  } catch (const Json::out_of_range&) {
    throw Refusal(errors::bad_json, "This JSON holds a number that is too large.");
  }
}

/// Setting up nlohmann's writer costs more than the rest of an input, and most values need no escaping.
void append_value(std::string& text, const Json& value) {
  const auto is_plain = [](char each) { return each >= 'a' && each <= 'z'; };
  const auto* word = value.get_ptr<const std::string*>();
  if (word != nullptr && std::ranges::all_of(*word, is_plain)) {
    text.append("\"").append(*word).append("\"");
  } else {
    text += dump(value);
  }
}

}  // namespace

Fields Fields::parse(std::string_view text) {
  check_nesting(text);
  auto document = std::make_shared<const Json>(parse_json(text));
  if (!document->is_object()) throw Refusal(errors::bad_request, "The JSON must be an object.");
  return {std::move(document), errors::bad_request};
}

bool Fields::has(std::string_view name) const {
  const auto found = object_->find(name);
  return found != object_->end() && !found->is_null();
}

const std::string& Fields::text(std::string_view name) const {
  const Json& value = field(name);
  if (!value.is_string()) refuse(name, "a string");
  return value.get_ref<const std::string&>();
}

bool Fields::flag(std::string_view name) const {
  const Json& value = field(name);
  if (!value.is_boolean()) refuse(name, "true or false");
  return value.get<bool>();
}

std::int64_t Fields::integer(std::string_view name, std::int64_t least, std::int64_t most) const {
  const Json& value = field(name);
  const bool wraps = value.is_number_unsigned() && value.get<std::uint64_t>() > largest_integer;
  if (!value.is_number_integer() || wraps || value.get<std::int64_t>() < least || value.get<std::int64_t>() > most) {
    refuse(name, fmt::format("a whole number from {} to {}", least, most));
  }
  return value.get<std::int64_t>();
}

std::string Fields::number(std::string_view name) const {
  const Json& value = field(name);
  if (!value.is_number()) refuse(name, "a number");
  return value.dump();
}

Fields Fields::object(std::string_view name) const {
  const Json& value = field(name);
  if (!value.is_object()) refuse(name, "an object");
  return {{object_, &value}, code_};
}

std::vector<Fields> Fields::objects(std::string_view name) const {
  const Json& list = field(name);
  if (!list.is_array()) refuse(name, "a list of objects");
  std::vector<Fields> found;
  for (const Json& item : list) {
    if (!item.is_object()) refuse(name, "a list of objects");
    found.push_back({{object_, &item}, code_});
  }
  return found;
}

std::vector<std::string> Fields::texts(std::string_view name) const {
  const Json& list = field(name);
  if (!list.is_array()) refuse(name, "a list of strings");
  std::vector<std::string> found;
  for (const Json& item : list) {
    if (!item.is_string()) refuse(name, "a list of strings");
    found.push_back(item.get<std::string>());
  }
  return found;
}

std::string Fields::dump() const {
  return tickhall::dump(*object_);
}

std::string Fields::dump_only(std::span<const std::string_view> names) const {
  std::string text = "{";
  for (const auto& [name, value] : object_->get_ref<const Json::object_t&>()) {
    if (std::ranges::find(names, name) == names.end()) continue;
    text.append(text.size() > 1 ? ",\"" : "\"").append(name).append("\":");
    append_value(text, value);
  }
  return text += '}';
}

const Json& Fields::field(std::string_view name) const {
  const auto found = object_->find(name);
  if (found == object_->end()) throw Refusal(code_, fmt::format("\"{}\" is missing.", name));
  return *found;
}

void Fields::refuse(std::string_view name, std::string_view wanted) const {
  throw Refusal(code_, fmt::format("\"{}\" must be {}.", name, wanted));
}

}  // namespace tickhall
