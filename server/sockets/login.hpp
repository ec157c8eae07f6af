#pragma once

#include <string>

#include "protocol/types.hpp"

namespace tickhall {

using LoginId = std::string;

struct Login {
  LoginId id;
  Player player;
};

}  // namespace tickhall
