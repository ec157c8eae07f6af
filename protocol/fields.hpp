#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/refusal.hpp"

namespace tickhall {

inline constexpr std::size_t most_message_bytes = std::size_t{64} * 1024;
inline constexpr int deepest_nesting = 16;
/// The largest whole number that JavaScript holds exactly.
inline constexpr std::int64_t largest_integer = (std::int64_t{1} << 53) - 1;

/// A JSON object from outside. Reading a field that is missing or of the wrong type throws a Refusal that names it.
/// Copies are cheap, and text stays valid while any part of the same document is held.
class Fields {
 public:
  static Fields parse(std::string_view text);
  /// For a body that may be left out.
  static Fields parse_if_any(std::string_view text) { return parse(text.empty() ? "{}" : text); }
  /// For a text with one long list of objects. Each goes to `each` as it is read, and the list is left without them.
  static Fields parse_in_parts(std::string_view text, std::string_view list,
                               const std::function<void(const Fields&)>& each);

  /// False for null too.
  [[nodiscard]] bool has(std::string_view name) const;
  [[nodiscard]] const std::string& text(std::string_view name) const;
  [[nodiscard]] bool flag(std::string_view name) const;
  [[nodiscard]] std::string text_or(std::string_view name, std::string_view otherwise) const {
    return has(name) ? text(name) : std::string(otherwise);
  }
  [[nodiscard]] bool flag_or(std::string_view name, bool otherwise) const { return has(name) ? flag(name) : otherwise; }
  [[nodiscard]] std::int64_t integer(std::string_view name, std::int64_t least = 0,
                                     std::int64_t most = largest_integer) const;
  /// Any number, as JSON text.
  [[nodiscard]] std::string number(std::string_view name) const;
  [[nodiscard]] Fields object(std::string_view name) const;
  [[nodiscard]] std::vector<Fields> objects(std::string_view name) const;
  [[nodiscard]] std::vector<std::string> texts(std::string_view name) const;

  /// The same object, whose faults are reported under another code.
  [[nodiscard]] Fields refusing_as(ErrorCode code) const { return {object_, code}; }

  [[nodiscard]] std::string dump() const;
  [[nodiscard]] std::string dump_only(std::span<const std::string_view> names) const;

 private:
  Fields(std::shared_ptr<const nlohmann::json> object, ErrorCode code) : object_(std::move(object)), code_(code) {}

  static Fields of_document(nlohmann::json document);
  [[nodiscard]] const nlohmann::json& field(std::string_view name) const;
  [[noreturn]] void refuse(std::string_view name, const Message& wanted) const;

  std::shared_ptr<const nlohmann::json> object_;
  ErrorCode code_;
};

}  // namespace tickhall
