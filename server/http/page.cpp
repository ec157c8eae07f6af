#include "http/page.hpp"

#include <fmt/core.h>

#include "http/static_files.hpp"

namespace tickhall::http {
namespace {

std::string escaped(std::string_view text) {
  constexpr std::string_view markup = "&<>\"'";
  std::string html;
  for (const char symbol : text) {
    if (markup.find(symbol) == std::string_view::npos) {
      html += symbol;
    } else {
      html += fmt::format("&#{};", static_cast<int>(symbol));
    }
  }
  return html;
}

std::string head_of(const LinkPreview& preview, const std::string& origin) {
  const bool titled = !preview.title.empty();
  return fmt::format(R"(<title>{tab}</title>
    <meta name="description" content="{description}">
    <meta property="og:title" content="{title}">
    <meta property="og:description" content="{description}">
    <meta property="og:image" content="{origin}/icon-512.png">)",
                     fmt::arg("tab", titled ? escaped(preview.title) + " · Tickhall" : "Tickhall"),
                     fmt::arg("title", titled ? escaped(preview.title) : "Tickhall"),
                     fmt::arg("description", escaped(preview.description)), fmt::arg("origin", escaped(origin)));
}

}  // namespace

Response serve_page(const Request& request, const Settings& settings, const LinkPreview& preview) {
  constexpr std::string_view placeholder = "<title>Tickhall</title>";
  const std::string origin =
      settings.public_origin.value_or(origin_of("http://" + std::string(header(request, "host"))).value_or(""));
  std::string page(page_template());
  page.replace(page.find(placeholder), placeholder.size(), head_of(preview, origin));
  return {.headers = {{"Content-Type", "text/html; charset=utf-8"}, {"Cache-Control", "no-cache"}},
          .body = std::move(page)};
}

}  // namespace tickhall::http
