#include "http/static_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "http/compression.hpp"
#include "protocol/messages/requests.hpp"
#include "support/embedded.hpp"

namespace tickhall::http {
namespace {

const embedded::File* find_file(std::string_view path) {
  const auto files = embedded::client();
  const auto found = std::ranges::find(files, path, &embedded::File::path);
  return found == files.end() ? nullptr : &*found;
}

std::string content_type(std::string_view path) {
  if (path.ends_with(".html")) return "text/html; charset=utf-8";
  if (path.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (path.ends_with(".json")) return "application/json";
  if (path.ends_with(".css")) return "text/css; charset=utf-8";
  if (path.ends_with(".svg")) return "image/svg+xml";
  if (path.ends_with(".png")) return "image/png";
  return "application/octet-stream";
}

const char* cache_control(std::string_view path) {
  if (path.starts_with("assets/")) return "public, max-age=31536000, immutable";  // Their names hold a hash.
  // A browser asks for the icon again with every change of address.
  return path.ends_with(".svg") || path.ends_with(".png") ? "public, max-age=86400" : "no-cache";
}

}  // namespace

bool names_a_file(const Target& target) {
  const auto& segments = target.segments;
  // A variant's id may hold a dot, so only a path of one segment is taken for a file by its dot.
  if (segments.size() == 1) return segments.front().find('.') != std::string::npos;
  return !segments.empty() && segments.front() == "assets";
}

std::string_view client_file(std::string_view path) {
  return find_file(path)->content;
}

Response serve_static_file(const Request& request) {
  const std::string path = fmt::to_string(fmt::join(request.target.segments, "/"));
  const embedded::File* file = find_file(path);
  if (file == nullptr) throw Refusal(errors::not_found, messages::unknown_file({.path = path}));

  Response response{.headers = {{"Content-Type", content_type(file->path)},
                                {"Cache-Control", cache_control(path)},
                                {"Vary", "Accept-Encoding"}}};
  if (const auto* packed = find_file(std::string(file->path) + ".gz"); packed != nullptr && accepts_gzip(request)) {
    response.headers.emplace_back("Content-Encoding", "gzip");
    file = packed;
  }
  response.body = file->content;
  return response;
}

}  // namespace tickhall::http
