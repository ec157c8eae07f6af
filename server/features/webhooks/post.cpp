#include "features/webhooks/post.hpp"

#include <cstring>

#include "http/url.hpp"
#include "protocol/json.hpp"
#include "support/text.hpp"

namespace tickhall::webhooks {
namespace {

/// Discord's limit is in characters, which are never more than their bytes. Slack's is far higher.
constexpr std::size_t most_post_bytes = 2000;
constexpr std::size_t most_typed_characters = 100;

/// Both find addresses, mentions and emoji in plain text. An invisible space after their signs leaves them none.
std::string without_links(std::string_view typed) {
  std::string text;
  std::size_t characters = 0;
  for (const char byte : typed) {
    if (starts_character(byte) && ++characters > most_typed_characters) return text + "…";
    text += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
    if (is_one_of(byte, ".:@#<")) text += "\u200B";
  }
  return text;
}

/// Discord reads no markup between backticks, and has no way to escape one there.
std::string as_discord_code(std::string_view text) {
  std::string code = "`";
  for (const char byte : text) code += byte == '`' ? '\'' : byte;
  return code + (text.empty() ? " `" : "`");
}

std::string escaped_for_slack(std::string_view text) {
  std::string escaped;
  for (const char byte : text) {
    if (byte == '&') {
      escaped += "&amp;";
    } else if (byte == '<') {
      escaped += "&lt;";
    } else if (byte == '>') {
      escaped += "&gt;";
    } else {
      escaped += byte;
    }
  }
  return escaped;
}

/// Or at a host under it.
bool is_at(std::string_view url, const std::string& domain) {
  const std::string origin = http::origin_of(url).value_or("");
  return origin.ends_with('/' + domain) || origin.ends_with('.' + domain);
}

std::string as_discord_wants(std::string url) {
  // The URL that Discord gives out has no version, and so gets one whose Retry-After is in milliseconds.
  if (const std::size_t at = url.find("/api/webhooks/"); at != npos) url.insert(at + std::strlen("/api"), "/v10");
  // Without `wait`, it reports success even for a message that it did not save.
  if (url.find("wait=") == npos) url += url.find('?') == npos ? "?wait=true" : "&wait=true";
  return url;
}

}  // namespace

bool Post::add_line(const std::vector<Piece>& pieces, std::string_view link) {
  const bool first = for_discord_.empty();
  std::string discord = first ? "" : for_discord_ + '\n';
  std::string slack = first ? "" : for_slack_ + '\n';
  std::vector<Piece> line = pieces;
  if (!link.empty()) line.push_back(words(" " + std::string(link)));
  for (const Piece& piece : line) {
    const bool own = piece.kind == Piece::Kind::own;
    const std::string text = own ? piece.text : without_links(piece.text);
    // Two backticks in a row would join two pieces of code.
    const std::string marked = own ? text : (discord.ends_with('`') ? " " : "") + as_discord_code(text);
    if (discord.size() + marked.size() > most_post_bytes) {
      if (first) break;
      return false;
    }
    discord += marked;
    slack += escaped_for_slack(text);
  }
  for_discord_ = std::move(discord);
  for_slack_ = std::move(slack);
  return true;
}

outgoing::Call Post::call_to(const std::string& url) const {
  constexpr int suppress_embeds = 4;
  const std::string type = "Content-Type: application/json";
  const Json discord = {
      {"content", for_discord_}, {"allowed_mentions", {{"parse", Json::array()}}}, {"flags", suppress_embeds}};
  if (is_at(url, "discord.com") || is_at(url, "discordapp.com")) {
    // It may block any other form of agent.
    return {as_discord_wants(url), {type, "User-Agent: DiscordBot (Tickhall, " TICKHALL_VERSION ")"}, dump(discord)};
  }
  Json body = {{"text", for_slack_}, {"mrkdwn", false}, {"unfurl_links", false}};
  if (!is_at(url, "slack.com") && !is_at(url, "slack-gov.com")) body.update(discord);
  return {url, {type}, dump(body)};
}

}  // namespace tickhall::webhooks
