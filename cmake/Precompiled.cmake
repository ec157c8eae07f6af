# Reading headers is half of the work of a compile, so those that most folders read are compiled once.
# The lint preset does without, so no folder can come to rely on them.

set(CMAKE_PCH_PROLOGUE "") # It would mark them as system headers, which hides the warnings about ours.

function(tickhall_precompile name)
  set(source "${PROJECT_BINARY_DIR}/generated/${name}.cpp")
  file(CONFIGURE OUTPUT "${source}" CONTENT "")
  add_library(${name} OBJECT "${source}")
  target_link_libraries(${name} PRIVATE tickhall_options)
  # In angle brackets, since CMake would otherwise write whole paths, with which no other checkout could use ccache.
  list(TRANSFORM ARGN REPLACE ".+" "<\\0>")
  target_precompile_headers(${name} PRIVATE ${ARGN})
endfunction()

set(common_headers
  algorithm array chrono deque functional map memory mutex optional set span string unordered_map variant vector
  fmt/format.h nlohmann/json.hpp)
tickhall_precompile(tickhall_common_headers ${common_headers})
tickhall_precompile(tickhall_feature_headers ${common_headers}
  archive/archive.hpp features/base/feature.hpp protocol/json.hpp sockets/socket_handler.hpp storage/database.hpp)

# Gives `target` the larger set if it may include all of that. Call it after tickhall_check_includes.
function(tickhall_use_precompiled target)
  get_property(allowed TARGET ${target} PROPERTY TICKHALL_FOLDERS)
  if(features/base IN_LIST allowed)
    target_precompile_headers(${target} REUSE_FROM tickhall_feature_headers)
  else()
    target_precompile_headers(${target} REUSE_FROM tickhall_common_headers)
  endif()
endfunction()
