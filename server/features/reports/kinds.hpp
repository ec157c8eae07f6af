#pragma once

// What can be reported, and what an admin can decide about each.

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "features/admin/log.hpp"
#include "storage/connection.hpp"

namespace tickhall::reports {

/// `subject` is the id of what was reported.
struct Decision {
  std::string_view name;
  /// It logs itself.
  void (*act)(storage::Connection& sql, const admin::Actor& actor, const std::string& subject);
};

struct Kind {
  std::string_view name;
  /// What there is to object to, such as the name itself. Once that has changed, the report is settled. So it is once
  /// this throws a Refusal, which it does for a subject that cannot be reported.
  std::string (*wording)(storage::Connection& sql, const std::string& subject);
  /// Adds what the queue shows of it to a Report.
  void (*describe)(storage::Connection& sql, const std::string& subject, nlohmann::json& report);
  /// Besides "dismiss".
  std::vector<Decision> decisions;
  /// Otherwise the log has the subject as its detail.
  bool subject_is_player = false;
};

/// Throws a Refusal if there is none.
const Kind& kind_named(std::string_view name);

}  // namespace tickhall::reports
