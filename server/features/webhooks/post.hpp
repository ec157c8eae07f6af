#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "features/webhooks/announce.hpp"
#include "outgoing/fetch.hpp"

namespace tickhall::webhooks {

/// One message, in a body that Discord and Slack both take. Each reads its own fields and ignores the other's.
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
