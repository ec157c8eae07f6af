#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tickhall::games {

struct ZippedFile {
  /// With its folders, and not yet decoded.
  std::string path;
  /// Absent if it is neither stored nor deflated, since other methods let a file choose how much memory they take.
  std::optional<std::string> content;
};

bool is_zip(std::string_view bytes);

/// True for a file such as a picture, on which the slow guess at an encoding would be wasted.
bool is_binary(std::string_view content);

/// Without folders, links and the hidden files that systems add. Throws a Refusal for a zip file that is broken,
/// encrypted or past a limit.
std::vector<ZippedFile> unzip(std::string_view bytes);

}  // namespace tickhall::games
