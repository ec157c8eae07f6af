#include "cli/command.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "protocol/refusal.hpp"
#include "support/text.hpp"

namespace tickhall::cli {

std::int64_t Arguments::integer(const std::string& name, std::int64_t least, std::int64_t most) const {
  if (const auto value = parse_integer(text(name), least, most)) return *value;
  throw WrongCall(
      fmt::format("{} must be a whole number from {} to {}, not {}.", name, least, most, quote(text(name))));
}

bool Arguments::is_on(const std::string& name) const {
  if (!has(name) || text(name) == "0" || text(name) == "false") return false;
  if (text(name) == "1" || text(name) == "true") return true;
  throw WrongCall(fmt::format("{} must be true, false, 1 or 0, not {}.", name, quote(text(name))));
}

std::string read_input(const std::string& path, std::size_t most_mebibytes) {
  const auto unreadable = [&] {
    return std::runtime_error(fmt::format("Cannot read {}: {}.", path, std::generic_category().message(errno)));
  };
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(path == "-" ? nullptr : std::fopen(path.c_str(), "rb"),
                                                               std::fclose);
  std::FILE* file = path == "-" ? stdin : opened.get();
  if (file == nullptr) throw unreadable();

  std::string content;
  std::array<char, BUFSIZ> block{};
  while (std::feof(file) == 0) {
    content.append(block.data(), std::fread(block.data(), 1, block.size(), file));
    if (std::ferror(file) != 0) throw unreadable();
    if (content.size() > most_mebibytes * 1024 * 1024) {
      throw std::runtime_error(fmt::format("{} is larger than {} MiB.", path, most_mebibytes));
    }
  }
  return content;
}

}  // namespace tickhall::cli
