#include "features/webhooks/post.hpp"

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

std::string Post::body() const {
  constexpr int suppress_embeds = 4;
  return dump({{"content", for_discord_},
               {"allowed_mentions", {{"parse", Json::array()}}},
               {"flags", suppress_embeds},
               {"text", for_slack_},
               {"mrkdwn", false},
               {"unfurl_links", false}});
}

}  // namespace tickhall::webhooks
