#include "games/files/zip.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <memory>
#include <type_traits>
#include <utility>

#include "protocol/messages/files.hpp"
#include "protocol/refusal.hpp"
#include "support/text.hpp"

namespace tickhall::games {
namespace {

constexpr std::size_t most_zipped_files = 2000;
constexpr std::size_t most_unzipped_mebibytes = 8;
constexpr std::size_t most_unzipped_bytes = most_unzipped_mebibytes * 1024 * 1024;

/// libarchive converts each name to the thread's encoding, and gives no name if that fails.
class Utf8Thread {
 public:
  Utf8Thread() : before_(uselocale(utf8())) {}
  Utf8Thread(const Utf8Thread&) = delete;
  Utf8Thread(Utf8Thread&&) = delete;
  Utf8Thread& operator=(const Utf8Thread&) = delete;
  Utf8Thread& operator=(Utf8Thread&&) = delete;
  ~Utf8Thread() { uselocale(before_); }

 private:
  static locale_t utf8() {
    static const std::unique_ptr<std::remove_pointer_t<locale_t>, decltype(&freelocale)> locale(
        newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr), freelocale);
    return locale.get();
  }

  locale_t before_;
};

Refusal broken_zip() {
  return {errors::bad_file, messages::zip_broken()};
}

void check_unzipped_size(std::size_t bytes) {
  if (bytes <= most_unzipped_bytes) return;
  throw Refusal(errors::too_large, messages::zip_too_large({.mebibytes = most_unzipped_mebibytes}));
}

class ZipReader {
 public:
  explicit ZipReader(std::string_view bytes) {
    archive_read_support_format_zip_seekable(zip_.get());
    if (archive_read_open_memory(zip_.get(), bytes.data(), bytes.size()) != ARCHIVE_OK) throw broken_zip();
  }

  /// Null after the last.
  archive_entry* next() {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(zip_.get(), &entry);
    if (status < ARCHIVE_WARN) throw broken_zip();
    return status == ARCHIVE_EOF ? nullptr : entry;
  }

  std::optional<std::string> content() {
    const std::string_view format = archive_format_name(zip_.get());
    if (!format.ends_with("(deflation)") && !format.ends_with("(uncompressed)")) return std::nullopt;
    std::string content;
    std::array<char, 16'384> piece{};
    while (const la_ssize_t size = archive_read_data(zip_.get(), piece.data(), piece.size())) {
      if (size < 0) throw broken_zip();
      unzipped_ += static_cast<std::size_t>(size);
      check_unzipped_size(unzipped_);
      content.append(piece.data(), static_cast<std::size_t>(size));
    }
    return content;
  }

 private:
  std::unique_ptr<::archive, decltype(&archive_read_free)> zip_{archive_read_new(), archive_read_free};
  std::size_t unzipped_ = 0;
};

/// Checks the limits against the sizes that the zip file states, before anything is unpacked.
void check_entries(std::string_view bytes) {
  ZipReader zip(bytes);
  std::size_t count = 0;
  std::size_t size = 0;
  while (archive_entry* entry = zip.next()) {
    if (archive_entry_is_encrypted(entry) != 0) throw Refusal(errors::bad_file, messages::zip_encrypted());
    if (++count > most_zipped_files) {
      throw Refusal(errors::too_large, messages::zip_too_many_files({.most = most_zipped_files}));
    }
    size += std::min(static_cast<std::size_t>(archive_entry_size(entry)), most_unzipped_bytes + 1);
    check_unzipped_size(size);
  }
}

bool is_hidden(std::string_view path) {
  return std::ranges::any_of(split(path, '/'), [](std::string_view name) {
    return name == "__MACOSX" || (name.starts_with('.') && name != "." && name != "..");
  });
}

}  // namespace

bool is_zip(std::string_view bytes) {
  return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6");
}

bool is_binary(std::string_view content) {
  const bool utf_16 = content.starts_with("\xFF\xFE") || content.starts_with("\xFE\xFF");
  return !utf_16 && content.find('\0') != npos;
}

std::vector<ZippedFile> unzip(std::string_view bytes) {
  const Utf8Thread names_in_utf8;
  check_entries(bytes);
  std::vector<ZippedFile> files;
  ZipReader zip(bytes);
  while (archive_entry* entry = zip.next()) {
    const char* name = archive_entry_pathname(entry);
    std::string path = name == nullptr ? "" : name;
    if (archive_entry_filetype(entry) == AE_IFREG && !is_hidden(path))
      files.push_back({std::move(path), zip.content()});
  }
  return files;
}

}  // namespace tickhall::games
