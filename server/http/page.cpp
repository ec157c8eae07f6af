#include "http/page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "http/router.hpp"
#include "http/static_files.hpp"
#include "protocol/json.hpp"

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

std::string head_of(const LinkPreview& preview, const Settings& settings, const std::string& origin) {
  const bool titled = !preview.title.empty();
  const std::string site = escaped(settings.site_name);
  const bool no_sign_up = preview.asks_to_play && settings.access == Access::open;
  return fmt::format(R"(<title>{tab}</title>
    <meta name="description" content="{description}">
    <meta property="og:site_name" content="{site}">
    <meta property="og:title" content="{title}">
    <meta property="og:description" content="{description}">
    <meta property="og:image" content="{origin}/icon-512.png">)",
                     fmt::arg("tab", titled ? escaped(preview.title) + " · " + site : site), fmt::arg("site", site),
                     fmt::arg("title", titled ? escaped(preview.title) : site),
                     fmt::arg("description", escaped(preview.description) + (no_sign_up ? " No sign-up." : "")),
                     fmt::arg("origin", escaped(origin)));
}

std::string opening_tag(const Settings& settings) {
  std::string tag = "<html";
  for (const auto& [name, value] : settings.page_facts) tag += fmt::format(R"( data-{}="{}")", name, escaped(value));
  return tag;
}

/// The page has the same list, and shows no other screen in a frame.
bool only_watches(const Request& request) {
  constexpr std::array pages{"/tv", "/watch", "/watch/{id}", "/players/{id}/live", "/tournaments/{id}/screen"};
  return std::ranges::any_of(pages, [&](const char* page) { return match_path(page, request).has_value(); });
}

}  // namespace

Response serve_page(const Request& request, const Settings& settings, const LinkPreview& preview) {
  const std::string origin =
      settings.public_origin.value_or(origin_of("http://" + std::string(header(request, "host"))).value_or(""));
  std::string page(client_file("index.html"));
  const auto fill_in = [&page](std::string_view placeholder, const std::string& html) {
    page.replace(page.find(placeholder), placeholder.size(), html);
  };
  fill_in("<html", opening_tag(settings));
  fill_in("<title>Tickhall</title>", head_of(preview, settings, origin));
  if (settings.page_facts.contains("theme")) fill_in("</head>", R"(<link rel="stylesheet" href="/plain.css"></head>)");
  Response response{.headers = {{"Content-Type", "text/html; charset=utf-8"}, {"Cache-Control", "no-cache"}},
                    .body = std::move(page)};
  if (!settings.embed_origins.empty() && only_watches(request)) {
    response.headers.emplace_back("Content-Security-Policy",
                                  fmt::format("frame-ancestors {}", fmt::join(settings.embed_origins, " ")));
  }
  return response;
}

Response serve_manifest(const Settings& settings) {
  Json manifest = read_json(client_file("manifest.webmanifest"));
  manifest["name"] = manifest["short_name"] = settings.site_name;
  return {.headers = {{"Content-Type", "application/manifest+json"}, {"Cache-Control", "no-cache"}},
          .body = dump(manifest)};
}

}  // namespace tickhall::http
