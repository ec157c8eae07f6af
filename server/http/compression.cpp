#include "http/compression.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <memory>
#include <new>
#include <utility>

#include "support/text.hpp"

namespace tickhall::http {
namespace {

/// Less arrives in the first few packets anyway.
constexpr std::size_t least_compressed_bytes = 4096;

/// Whether Accept-Encoding gives this coding a weight above zero. Null if it does not name it.
std::optional<bool> wants_coding(std::string_view accepted, std::string_view name) {
  for (const std::string_view coding : split(accepted, ',')) {
    const auto parts = split(coding, ';');
    if (parts.empty() || parts.front() != name) continue;
    return !parts.back().starts_with("q=") || parts.back().find_first_of("123456789") != std::string_view::npos;
  }
  return std::nullopt;
}

/// Many ask for the same list at once, and it is quicker to compare than to compress.
std::string gzip_again(const std::string& text) {
  constexpr std::size_t most_kept_bytes = std::size_t{128} * 1024;
  if (text.size() > most_kept_bytes) return gzip(text);
  thread_local std::pair<std::string, std::string> last;
  if (text != last.first) last = std::pair(text, gzip(text));
  return last.second;
}

}  // namespace

bool accepts_gzip(const Request& request) {
  const std::string accepted = ascii_lower(header(request, "accept-encoding"));
  for (const std::string_view name : {"gzip", "x-gzip", "*"}) {
    if (const std::optional<bool> wanted = wants_coding(accepted, name)) return *wanted;
  }
  return false;
}

std::string gzip(std::string_view text) {
  constexpr int level = 3;
  constexpr int window_with_gzip_header = MAX_WBITS + 16;
  constexpr int memory_level = 8;
  z_stream stream{};
  if (deflateInit2(&stream, level, Z_DEFLATED, window_with_gzip_header, memory_level, Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
  const std::unique_ptr<z_stream, int (*)(z_stream*)> end_on_return(&stream, deflateEnd);
  // With this much room, one call is sure to finish. What it leaves unwritten takes no real memory.
  const std::size_t room = deflateBound(&stream, text.size());
  const auto packed =
      std::make_unique_for_overwrite<char[]>(room);  // NOLINT(*-avoid-c-arrays): a string would fill it.
  stream.next_in = reinterpret_cast<const Bytef*>(text.data());
  stream.avail_in = static_cast<uInt>(text.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.get());
  stream.avail_out = static_cast<uInt>(room);
  deflate(&stream, Z_FINISH);
  return {packed.get(), stream.total_out};
}

Response compressed(const Request& request, Response response) {
  const bool chosen_already =
      std::ranges::any_of(response.headers, [](const auto& header) { return header.first == "Vary"; });
  if (chosen_already || response.body.size() < least_compressed_bytes) return response;
  response.headers.emplace_back("Vary", "Accept-Encoding");
  if (!accepts_gzip(request)) return response;
  response.headers.emplace_back("Content-Encoding", "gzip");
  response.body = gzip_again(response.body);
  return response;
}

Response compressed_if_public(const Request& request, Response response) {
  if (request.method != "GET" || request.headers.contains("authorization") || request.headers.contains("cookie")) {
    return response;
  }
  return compressed(request, std::move(response));
}

}  // namespace tickhall::http
