# Most of the time that a source takes to compile goes on these headers, so they are parsed once for all.
# A source still includes what it uses: the linter reads each one without them.
set(source "${PROJECT_BINARY_DIR}/generated/precompiled.cpp")
file(CONFIGURE OUTPUT "${source}" CONTENT "")
add_library(tickhall_precompiled OBJECT "${source}")
target_link_libraries(tickhall_precompiled PRIVATE tickhall_options nlohmann_json::nlohmann_json)
target_precompile_headers(tickhall_precompiled PRIVATE
  <algorithm> <array> <chrono> <deque> <filesystem> <functional> <map> <memory> <mutex> <optional> <ranges> <set>
  <span> <string> <thread> <unordered_map> <variant> <vector> <fmt/format.h> <nlohmann/json.hpp>)
