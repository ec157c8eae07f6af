#pragma once

#include <string_view>

#include "protocol/json.hpp"

namespace tickhall::tests {

inline Json turn(std::string_view to) {
  return {{"kind", "turn"}, {"to", to}};
}
inline Json boost_on(bool on) {
  return {{"kind", "boost"}, {"on", on}};
}
inline Json pause_on(bool on) {
  return {{"kind", "pause"}, {"on", on}};
}
inline Json move_to(std::string_view to) {
  return {{"kind", "move"}, {"to", to}};
}

}  // namespace tickhall::tests
