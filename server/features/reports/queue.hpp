#pragma once

// The tables `reports` and `reporters`. These throw a Refusal for what their caller got wrong.

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "features/reports/kinds.hpp"
#include "storage/database.hpp"

namespace tickhall::reports {

/// It joins any open report of the same thing. What an admin has dismissed is not opened again.
void add_report(storage::Connection& sql, const PlayerId& reporter, const Kind& kind, const std::string& subject);

/// The oldest open reports, as a ReportsBody. It closes those that it finds settled, such as by a strike in the shell.
nlohmann::json open_reports(storage::Database& database, std::int64_t limit);

/// Refuses one that is decided or settled, so of two presses only the first acts.
void decide(storage::Connection& sql, const admin::Actor& actor, std::string_view report, std::string_view decision);

}  // namespace tickhall::reports
