#pragma once

#include <array>

namespace tickhall {

/// Of the server's own bots. No player can take one.
inline constexpr std::array house_names{"Bolt", "Cog", "Gasket", "Piston", "Ratchet", "Rivet", "Sprocket", "Widget"};

}  // namespace tickhall
