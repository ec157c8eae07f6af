#include "games/sokoban/built_in.hpp"

#include "support/embedded.hpp"

namespace tickhall::games::sokoban {

std::vector<BuiltIn> read_built_in_collections() {
  std::vector<BuiltIn> all;
  // Each is named after its rule.
  for (const Rule rule : {Rule::locking, Rule::classic}) {
    const std::string_view id = name_of(rule);
    for (const embedded::File& file : embedded::sokoban_levels()) {
      if (file.path.substr(0, file.path.find('.')) != id) continue;
      all.push_back({id, read_collection(file.content, {{"rule", std::string(id)}})});
    }
  }
  return all;
}

}  // namespace tickhall::games::sokoban
