#pragma once

#include <span>
#include <string_view>

/// Files that the build puts into the binary (cmake/Embed.cmake), in order of their paths.
namespace tickhall::embedded {

struct File {
  std::string_view path;
  std::string_view content;
};

std::span<const File> client();
std::span<const File> postgresql_migrations();
std::span<const File> rude_words();
std::span<const File> sokoban_levels();
std::span<const File> sqlite_migrations();

}  // namespace tickhall::embedded
