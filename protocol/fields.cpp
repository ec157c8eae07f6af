#include "protocol/fields.hpp"

#include <algorithm>
#include <utility>

#include "protocol/json.hpp"
#include "protocol/messages/common.hpp"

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
      throw Refusal(errors::too_deep, messages::json_too_deep({.most = deepest_nesting}));
    }
  }
}

Json parse_json(std::string_view text, const Json::parser_callback_t& keeps = nullptr) {
  check_nesting(text);
  // nlohmann would take a NUL for the end of the text, and ignore what follows.
  if (const auto nul = text.find('\0'); nul != std::string_view::npos) {
    throw Refusal(errors::bad_json, messages::json_has_nul({.byte = nul + 1}));
  }
  try {
    return Json::parse(text, keeps);
  } catch (const Json::parse_error& error) {
    const bool bad_utf8 = std::string_view(error.what()).find("ill-formed UTF-8") != std::string_view::npos;
    throw Refusal(errors::bad_json, bad_utf8 ? messages::json_bad_utf8({.byte = error.byte})
                                             : messages::json_broken({.byte = error.byte}));
  } catch (const Json::out_of_range&) {
    throw Refusal(errors::bad_json, messages::json_number_too_large());
  }
}

/// Setting up nlohmann's writer costs more than the rest of an input, and most values need no escaping.
void append_value(std::string& text, const Json& value) {
  const auto is_plain = [](char each) { return each >= 'a' && each <= 'z'; };
  const auto* word = value.get_ptr<const std::string*>();
  if (word != nullptr && std::ranges::all_of(*word, is_plain)) {
    text.append("\"").append(*word).append("\"");
  } else if (value.is_number_unsigned()) {
    text += std::to_string(value.get<std::uint64_t>());
  } else {
    text += dump(value);
  }
}

}  // namespace

Fields Fields::parse(std::string_view text) {
  return of_document(parse_json(text));
}

Fields Fields::parse_in_parts(std::string_view text, std::string_view list,
                              const std::function<void(const Fields&)>& each) {
  bool in_list = false;
  bool met_list = false;
  const auto keeps = [&](int depth, Json::parse_event_t event, Json& parsed) {
    if (depth == 1 && event == Json::parse_event_t::key) {
      in_list = parsed.get_ref<const std::string&>() == list;
      // Other readers would see only the last of two.
      if (in_list && std::exchange(met_list, true)) {
        throw Refusal(errors::bad_request,
                      messages::field_must_be({.field = list, .wanted = messages::a_list_of_objects()}));
      }
    }
    if (!in_list || depth != 2 || event != Json::parse_event_t::object_end) return true;
    each(of_document(std::move(parsed)));
    return false;
  };
  Fields rest = of_document(parse_json(text, keeps));
  static_cast<void>(rest.objects(list));  // It refuses whatever else stands there.
  return rest;
}

Fields Fields::of_document(Json document) {
  if (!document.is_object()) throw Refusal(errors::bad_request, messages::json_not_object());
  return {std::make_shared<const Json>(std::move(document)), errors::bad_request};
}

bool Fields::has(std::string_view name) const {
  const auto found = object_->find(name);
  return found != object_->end() && !found->is_null();
}

const std::string& Fields::text(std::string_view name) const {
  const Json& value = field(name);
  if (!value.is_string()) refuse(name, messages::a_string());
  return value.get_ref<const std::string&>();
}

bool Fields::flag(std::string_view name) const {
  const Json& value = field(name);
  if (!value.is_boolean()) refuse(name, messages::a_flag());
  return value.get<bool>();
}

std::int64_t Fields::integer(std::string_view name, std::int64_t least, std::int64_t most) const {
  const Json& value = field(name);
  const bool wraps = value.is_number_unsigned() && value.get<std::uint64_t>() > largest_integer;
  if (!value.is_number_integer() || wraps || value.get<std::int64_t>() < least || value.get<std::int64_t>() > most) {
    throw Refusal(code_, messages::field_out_of_range({.field = name, .least = least, .most = most}));
  }
  return value.get<std::int64_t>();
}

std::string Fields::number(std::string_view name) const {
  const Json& value = field(name);
  if (!value.is_number()) refuse(name, messages::a_number());
  return value.dump();
}

Fields Fields::object(std::string_view name) const {
  const Json& value = field(name);
  if (!value.is_object()) refuse(name, messages::an_object());
  return {{object_, &value}, code_};
}

std::vector<Fields> Fields::objects(std::string_view name) const {
  const Json& list = field(name);
  if (!list.is_array()) refuse(name, messages::a_list_of_objects());
  std::vector<Fields> found;
  for (const Json& item : list) {
    if (!item.is_object()) refuse(name, messages::a_list_of_objects());
    found.push_back({{object_, &item}, code_});
  }
  return found;
}

std::vector<std::string> Fields::texts(std::string_view name) const {
  const Json& list = field(name);
  if (!list.is_array()) refuse(name, messages::a_list_of_strings());
  std::vector<std::string> found;
  for (const Json& item : list) {
    if (!item.is_string()) refuse(name, messages::a_list_of_strings());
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
  if (found == object_->end()) throw Refusal(code_, messages::field_missing({.field = name}));
  return *found;
}

void Fields::refuse(std::string_view name, const Message& wanted) const {
  throw Refusal(code_, messages::field_must_be({.field = name, .wanted = wanted}));
}

}  // namespace tickhall
