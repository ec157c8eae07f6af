#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tickhall::games {

struct ZippedFile {
  /// Its bytes as the zip file has them, with its folders.
  std::string path;
  /// Absent if it is neither stored nor deflated, since other methods let a file choose how much memory they take.
  std::optional<std::string> content;
};

bool is_zip(std::string_view bytes);

/// Such as a picture. It spares the slow guess at an encoding.
bool is_binary(std::string_view content);

/// Without folders, links and the hidden files that systems add. Throws a Refusal for a zip file that is broken,
/// encrypted or past a limit.
std::vector<ZippedFile> unzip(std::string_view bytes);

}  // namespace tickhall::games
