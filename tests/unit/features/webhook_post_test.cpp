#include <gmock/gmock.h>

#include "features/webhooks/post.hpp"
#include "protocol/json.hpp"

namespace tickhall::webhooks {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

TEST(WebhookPost, AsksDiscordForAKnownVersionAndAConfirmation) {
  for (const auto& [given, called] : {
           std::pair("https://discord.com/api/webhooks/1/a", "https://discord.com/api/v10/webhooks/1/a?wait=true"),
           {"https://ptb.discord.com/api/webhooks/1/a?thread_id=2",
            "https://ptb.discord.com/api/v10/webhooks/1/a?thread_id=2&wait=true"},
           {"https://discordapp.com/api/v9/webhooks/1/a", "https://discordapp.com/api/v9/webhooks/1/a?wait=true"},
           {"https://discord.com/api/webhooks/1/a?wait=1", "https://discord.com/api/v10/webhooks/1/a?wait=1"},
       }) {
    const outgoing::Call call = Post().call_to(given);
    EXPECT_EQ(call.url, called);
    EXPECT_THAT(call.headers, ElementsAre("Content-Type: application/json", StartsWith("User-Agent: DiscordBot (")));
  }
}

TEST(WebhookPost, CallsAnyOtherUrlAsItIs) {
  for (const char* url : {"https://hooks.slack.com/services/T1/B1/a", "https://notdiscord.com/api/webhooks/1/a"}) {
    const outgoing::Call call = Post().call_to(url);
    EXPECT_EQ(call.url, url);
    EXPECT_THAT(call.headers, ElementsAre("Content-Type: application/json"));
  }
}

TEST(WebhookPost, SendsAKnownServiceOnlyItsOwnFields) {
  Post post;
  post.add_line({typed("A&B"), words(" won.")}, "");
  const auto body_for = [&](const char* url) { return Json::parse(post.call_to(url).body.value_or("")); };
  const Json discord = Json::parse(R"({"content": "`A&B` won.", "allowed_mentions": {"parse": []}, "flags": 4})");
  const Json slack = Json::parse(R"({"text": "A&amp;B won.", "mrkdwn": false, "unfurl_links": false})");
  Json both = discord;
  both.update(slack);

  EXPECT_EQ(body_for("https://discord.com/api/webhooks/1/a"), discord);
  EXPECT_EQ(body_for("https://hooks.slack.com/services/T1/B1/a"), slack);
  EXPECT_EQ(body_for("https://hooks.slack-gov.com/services/T1/B1/a"), slack);
  EXPECT_EQ(body_for("https://notslack.com/hooks.slack.com"), both);
}

}  // namespace
}  // namespace tickhall::webhooks
