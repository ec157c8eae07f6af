#include "cluster/peer_state.hpp"

#include "protocol/messages/matches.hpp"

namespace tickhall::cluster {

Refusal out_of_reach() {
  return {errors::out_of_reach, messages::match_out_of_reach()};
}

}  // namespace tickhall::cluster
