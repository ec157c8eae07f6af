#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include "protocol/message.hpp"

namespace tickhall {

/// A code from common.schema.json, with the status that HTTP gives it.
struct ErrorCode {
  std::string_view name;
  std::uint16_t status = 400;

  bool operator==(const ErrorCode&) const = default;
};

namespace errors {
inline constexpr ErrorCode bad_json{"bad_json", 400};
inline constexpr ErrorCode too_deep{"too_deep", 400};
inline constexpr ErrorCode too_large{"too_large", 413};
inline constexpr ErrorCode bad_request{"bad_request", 400};
inline constexpr ErrorCode too_slow{"too_slow", 408};
inline constexpr ErrorCode unknown_type{"unknown_type", 400};
inline constexpr ErrorCode unknown_game{"unknown_game", 404};
inline constexpr ErrorCode unknown_variant{"unknown_variant", 404};
inline constexpr ErrorCode unknown_match{"unknown_match", 404};
inline constexpr ErrorCode unknown_player{"unknown_player", 404};
inline constexpr ErrorCode unknown_collection{"unknown_collection", 404};
inline constexpr ErrorCode unknown_lobby{"unknown_lobby", 404};
inline constexpr ErrorCode unknown_seat{"unknown_seat", 404};
inline constexpr ErrorCode unknown_group{"unknown_group", 404};
inline constexpr ErrorCode not_owner{"not_owner", 403};
inline constexpr ErrorCode last_owner{"last_owner", 409};
inline constexpr ErrorCode group_full{"group_full", 409};
inline constexpr ErrorCode too_many_groups{"too_many_groups", 409};
inline constexpr ErrorCode bad_list{"bad_list", 400};
inline constexpr ErrorCode in_care{"in_care", 403};
inline constexpr ErrorCode not_in_care{"not_in_care", 403};
inline constexpr ErrorCode not_found{"not_found", 404};
inline constexpr ErrorCode method_not_allowed{"method_not_allowed", 405};
inline constexpr ErrorCode not_implemented{"not_implemented", 501};
inline constexpr ErrorCode login_required{"login_required", 401};
inline constexpr ErrorCode account_required{"account_required", 403};
inline constexpr ErrorCode logged_out{"logged_out", 401};
inline constexpr ErrorCode other_player{"other_player", 409};
inline constexpr ErrorCode wrong_login{"wrong_login", 401};
inline constexpr ErrorCode wrong_password{"wrong_password", 403};
inline constexpr ErrorCode sign_on_failed{"sign_on_failed", 400};
inline constexpr ErrorCode provider_failed{"provider_failed", 502};
inline constexpr ErrorCode link_refused{"link_refused", 409};
inline constexpr ErrorCode login_too_old{"login_too_old", 403};
inline constexpr ErrorCode passwords_off{"passwords_off", 403};
inline constexpr ErrorCode banned{"banned", 403};
inline constexpr ErrorCode foreign_origin{"foreign_origin", 403};
inline constexpr ErrorCode forbidden{"forbidden", 403};
inline constexpr ErrorCode last_admin{"last_admin", 409};
inline constexpr ErrorCode name_locked{"name_locked", 403};
inline constexpr ErrorCode link_expired{"link_expired", 410};
inline constexpr ErrorCode already_decided{"already_decided", 409};
inline constexpr ErrorCode too_many_reports{"too_many_reports", 409};
inline constexpr ErrorCode not_invited{"not_invited", 403};
inline constexpr ErrorCode bad_name{"bad_name", 400};
inline constexpr ErrorCode name_taken{"name_taken", 409};
inline constexpr ErrorCode bad_password{"bad_password", 400};
inline constexpr ErrorCode not_seated{"not_seated", 403};
inline constexpr ErrorCode not_watching{"not_watching", 403};
inline constexpr ErrorCode seat_taken{"seat_taken", 409};
inline constexpr ErrorCode match_full{"match_full", 409};
inline constexpr ErrorCode match_started{"match_started", 409};
inline constexpr ErrorCode match_not_started{"match_not_started", 409};
inline constexpr ErrorCode not_host{"not_host", 403};
inline constexpr ErrorCode removed{"removed", 403};
inline constexpr ErrorCode lobby_locked{"lobby_locked", 403};
inline constexpr ErrorCode too_few_players{"too_few_players", 409};
inline constexpr ErrorCode unknown_tournament{"unknown_tournament", 404};
inline constexpr ErrorCode wrong_code{"wrong_code", 403};
inline constexpr ErrorCode members_only{"members_only", 403};
inline constexpr ErrorCode cannot_enter{"cannot_enter", 403};
inline constexpr ErrorCode tournament_over{"tournament_over", 409};
inline constexpr ErrorCode tournament_full{"tournament_full", 409};
inline constexpr ErrorCode too_many_tournaments{"too_many_tournaments", 409};
inline constexpr ErrorCode daily_spent{"daily_spent", 409};
inline constexpr ErrorCode match_over{"match_over", 409};
inline constexpr ErrorCode match_not_over{"match_not_over", 409};
inline constexpr ErrorCode out_of_order{"out_of_order", 400};
inline constexpr ErrorCode bad_action{"bad_action", 400};
inline constexpr ErrorCode bad_file{"bad_file", 400};
inline constexpr ErrorCode spoiler{"spoiler", 403};
inline constexpr ErrorCode replay_expired{"replay_expired", 410};
inline constexpr ErrorCode stale_draft{"stale_draft", 409};
inline constexpr ErrorCode too_many_drafts{"too_many_drafts", 409};
inline constexpr ErrorCode too_many_uploads{"too_many_uploads", 409};
inline constexpr ErrorCode cannot_publish{"cannot_publish", 403};
inline constexpr ErrorCode already_published{"already_published", 409};
inline constexpr ErrorCode too_many_bots{"too_many_bots", 409};
inline constexpr ErrorCode too_many_matches{"too_many_matches", 429};
inline constexpr ErrorCode rate_limited{"rate_limited", 429};
inline constexpr ErrorCode busy{"busy", 503};
inline constexpr ErrorCode job_failed{"job_failed", 503};
inline constexpr ErrorCode full{"full", 503};
inline constexpr ErrorCode stopping{"stopping", 503};
inline constexpr ErrorCode out_of_reach{"out_of_reach", 503};
inline constexpr ErrorCode internal{"internal", 500};
}  // namespace errors

/// A "no" that is meant for the person who asked. Whatever throws it has changed nothing.
class Refusal : public std::runtime_error {
 public:
  Refusal(ErrorCode code, Message message);
  /// `details` is a JSON object that tells programs more.
  Refusal(ErrorCode code, Message message, std::string details);

  [[nodiscard]] ErrorCode code() const { return code_; }
  [[nodiscard]] const Message& message() const { return *message_; }
  /// Null if there are none.
  [[nodiscard]] const std::string* details() const { return details_.get(); }

 private:
  ErrorCode code_;
  std::shared_ptr<const Message> message_;
  std::shared_ptr<const std::string> details_;
};

Refusal too_busy();
Refusal memory_is_short();
Refusal unknown_match(std::string_view id);

}  // namespace tickhall
