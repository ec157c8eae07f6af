#pragma once

#include "features/base/feature.hpp"

namespace tickhall::pace {

/// Unranks a person's seat that was played too fast, and in a race puts it last. It comes before the leaderboards.
struct PaceRule final : Feature {
  explicit PaceRule(bool any_pace) : any_pace(any_pace) {}

  void on_result(storage::Connection& sql, const archive::NewResult& stored) override;

  bool any_pace;
};

}  // namespace tickhall::pace
