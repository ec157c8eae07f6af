#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "games/files/encoding.hpp"
#include "games/files/zip.hpp"
#include "games/sokoban/files/transcript.hpp"
#include "games/sokoban/files/wording.hpp"
#include "protocol/messages/files.hpp"
#include "support/text.hpp"

namespace tickhall::games::sokoban {
namespace {

/// It puts "level 2" before "Level 10".
std::string order_key(std::string_view path) {
  constexpr std::size_t width = 10;
  std::string key;
  while (!path.empty()) {
    const std::size_t digits = std::min(path.find_first_not_of(ascii_digits), path.size());
    if (digits > 0) key.append(width - std::min(digits, width), '0');
    const std::string_view piece = path.substr(0, digits + 1);
    key += ascii_lower(piece);
    path.remove_prefix(piece.size());
  }
  return key;
}

std::string stem_of(std::string_view path) {
  const std::string_view name = path.substr(path.rfind('/') + 1);
  return std::string(name.substr(0, name.rfind('.')));
}

/// A board in one of these is an example.
bool is_read_me(std::string_view path) {
  constexpr std::array<std::string_view, 6> names{"readme", "read me", "read_me", "licence", "license", "copying"};
  return std::ranges::count(names, ascii_lower(stem_of(path))) > 0;
}

struct NamedTranscript {
  std::string path;
  Transcript transcript;
};

/// One that cannot be read is a single level with that fault.
Transcript read_zipped_file(const ZippedFile& file, std::string_view encoding) {
  const auto faulty = [](const Message& fault) { return Transcript{.levels = {{.fault = fault}}}; };
  if (!file.content) return faulty(messages::zip_method_unknown());
  if (is_zip(*file.content)) return faulty(messages::zip_in_zip());
  if (encoding.empty() && is_binary(*file.content)) return {};
  try {
    return read_transcript(*file.content, encoding);
  } catch (const Refusal& refusal) {
    if (refusal.code() != errors::bad_file) throw;
    return faulty(refusal.message());
  }
}

/// What the file said of all its levels stays with each, and with the collection.
void join_to(Transcript& all, NamedTranscript& file) {
  const auto& [title, author, notes] = file.transcript.credits;
  const std::string name = title.empty() ? stem_of(file.path) : title;
  if (!notes.empty()) all.credits.notes += fmt::format("{}\n{}\n", name, notes);
  const bool alone = file.transcript.levels.size() == 1;
  for (int position = 1; WrittenLevel & level : file.transcript.levels) {
    std::string& own = level.credits.title;
    if (own.empty() && !alone) own = std::to_string(position);
    if (own.find_first_not_of(ascii_digits) == npos)
      own = trimmed(fmt::format("{} {}", tidy(name, most_name_bytes), own));
    if (level.credits.author.empty()) level.credits.author = tidy(author, most_name_bytes);
    add_level(all, level.line) = std::move(level);
    ++position;
  }
}

}  // namespace

Transcript read_zipped(std::string_view bytes, std::string_view encoding) {
  std::vector<ZippedFile> files = unzip(bytes);
  for (ZippedFile& file : files) file.path = tidy(decode(file.path, "").text, 2 * most_name_bytes);
  std::ranges::sort(files, {}, [](const ZippedFile& file) { return std::pair(order_key(file.path), file.path); });

  std::string read_me;
  std::vector<NamedTranscript> read;
  std::size_t levels = 0;
  for (const ZippedFile& file : files) {
    Transcript transcript = read_zipped_file(file, encoding);
    if (is_read_me(file.path)) {
      read_me += transcript.credits.notes;
    } else if (!transcript.levels.empty()) {
      levels += transcript.levels.size();
      if (levels > most_levels) throw Refusal(errors::too_large, messages::too_many_levels());
      for (WrittenLevel& level : transcript.levels) level.file = file.path;
      read.push_back({file.path, std::move(transcript)});
    }
  }
  if (read.empty()) throw Refusal(errors::bad_file, messages::zip_has_no_board());

  Transcript all{.encoding = "UTF-8"};
  if (read.size() == 1) {
    all = std::move(read.front().transcript);
  } else {
    for (NamedTranscript& file : read) {
      if (all.encoding == "UTF-8" && !file.transcript.encoding.empty()) all.encoding = file.transcript.encoding;
      join_to(all, file);
    }
  }
  all.credits.notes += read_me;
  return all;
}

}  // namespace tickhall::games::sokoban
