#pragma once

#include "features/library/feature.hpp"
#include "protocol/messages/limits.hpp"

namespace tickhall::solution_files {

/// A player takes all their solutions away as a file, and brings such a file back. It has no table of its own.
struct SolutionFiles final : Feature {
  SolutionFiles(library::Library& library, Feature& all_features) : library(library), all_features(all_features) {}

  std::vector<http::Route> routes() override;

  library::Library& library;
  /// They record a restored result like any other.
  Feature& all_features;

  http::AddressLimit exports{messages::counted_exports()};
};

}  // namespace tickhall::solution_files
