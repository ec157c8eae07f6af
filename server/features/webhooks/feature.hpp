#pragma once

#include <optional>
#include <string>

#include "features/base/feature.hpp"
#include "features/webhooks/sender.hpp"

namespace tickhall::webhooks {

/// Posts new records, and whatever other features announce, to the chat that `--webhook` names.
struct Webhooks final : Feature {
  Webhooks(storage::Database& database, const http::Settings& settings, const std::optional<std::string>& url);

  std::vector<Chore> chores() override;
  std::vector<Sweep> sweeps() override;
  void on_result(storage::Connection& sql, const archive::NewResult& stored) override;

  /// Null without a webhook.
  std::optional<Sender> sender;
};

}  // namespace tickhall::webhooks
