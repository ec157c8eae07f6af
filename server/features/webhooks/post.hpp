#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "features/webhooks/announce.hpp"
#include "outgoing/fetch.hpp"

namespace tickhall::webhooks {

/// One message. Discord and Slack are each sent only their own fields, and any other host those of both.
class Post {
 public:
  /// Any piece but the server's own is made harmless. False if the line does not fit. The first always does.
  bool add_line(const std::vector<Piece>& pieces, std::string_view link);

  [[nodiscard]] outgoing::Call call_to(const std::string& url) const;

 private:
  std::string for_discord_;
  std::string for_slack_;
};

}  // namespace tickhall::webhooks
