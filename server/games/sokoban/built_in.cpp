#include "games/sokoban/built_in.hpp"

#include <utility>

#include "support/embedded.hpp"

namespace tickhall::games::sokoban {

std::vector<BuiltIn> read_built_in_collections() {
  std::vector<BuiltIn> all;
  for (const auto& [id, rule] :
       {std::pair{"locking", Rule::locking}, {"classic", Rule::classic}, {"depot", Rule::classic}}) {
    for (const embedded::File& file : embedded::sokoban_levels()) {
      if (file.path.substr(0, file.path.find('.')) != id) continue;
      all.push_back({id, read_collection(file.content, {{"rule", std::string(name_of(rule))}})});
    }
  }
  return all;
}

}  // namespace tickhall::games::sokoban
