#include "features/base/feature_list.hpp"

#include <fmt/format.h>
#include <map>

#include "protocol/messages/accounts.hpp"
#include "support/text.hpp"

namespace tickhall {

Refusal bad_export_cursor() {
  return {errors::bad_request, messages::bad_export_cursor()};
}

std::int64_t number_in_export_cursor(std::string_view cursor) {
  if (const auto number = parse_integer(cursor.empty() ? "0" : cursor, 0, largest_integer)) return *number;
  throw bad_export_cursor();
}

void FeatureList::on_start(storage::Connection& sql, const matches::Header& header, Moment started_at) {
  for (const auto& feature : all_) feature->on_start(sql, header, started_at);
}

void FeatureList::on_showing(storage::Connection& sql, const MatchId& match, const matches::Showing& showing,
                             Moment now) {
  for (const auto& feature : all_) feature->on_showing(sql, match, showing, now);
}

void FeatureList::on_result(storage::Connection& sql, const archive::NewResult& stored) {
  for (const auto& feature : all_) feature->on_result(sql, stored);
}

void FeatureList::after_result(const Result& result) {
  for (const auto& feature : all_) feature->after_result(result);
}

bool FeatureList::on_merge(storage::Connection& sql, const PlayerId& guest, const PlayerId& account) {
  bool more = false;
  for (const auto& feature : all_) more = feature->on_merge(sql, guest, account) || more;
  return more;
}

void FeatureList::check_deletion(storage::Connection& sql, const PlayerId& account) {
  for (const auto& feature : all_) feature->check_deletion(sql, account);
}

bool FeatureList::on_deletion(storage::Connection& sql, const PlayerId& player) {
  bool more = false;
  for (const auto& feature : all_) more = feature->on_deletion(sql, player) || more;
  return more;
}

/// Its cursor has that of each feature with more to give, after that feature's place in the list: "2_981~3_a.b.7".
std::string FeatureList::on_export(storage::Connection& sql, const PlayerId& player, std::string_view cursor,
                                   nlohmann::json& part) {
  std::map<std::size_t, std::string_view> cursors;
  for (const std::string_view piece : split(cursor, '~')) {
    const std::vector<std::string_view> halves = split(piece, '_');
    const auto place = halves.size() == 2 ? parse_integer(halves[0], 0, std::ssize(all_) - 1) : std::nullopt;
    if (!place) throw bad_export_cursor();
    cursors[static_cast<std::size_t>(*place)] = halves[1];
  }
  const bool first = cursors.empty();
  std::vector<std::string> next;
  for (std::size_t place = 0; place < all_.size(); ++place) {
    if (!first && !cursors.contains(place)) continue;
    const std::string own = all_[place]->on_export(sql, player, cursors[place], part);
    if (!own.empty()) next.push_back(fmt::format("{}_{}", place, own));
  }
  return fmt::to_string(fmt::join(next, "~"));
}

}  // namespace tickhall
