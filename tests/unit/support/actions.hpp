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
inline Json move_disc(int from, int to) {
  return {{"kind", "move"}, {"from", from}, {"to", to}};
}
/// An action with no other field, such as undo.
inline Json just(std::string_view kind) {
  return {{"kind", kind}};
}
inline Json autoplay_on(bool on) {
  return {{"kind", "autoplay"}, {"on", on}};
}
inline Json speed_of(int speed) {
  return {{"kind", "speed"}, {"speed", speed}};
}

}  // namespace tickhall::tests
