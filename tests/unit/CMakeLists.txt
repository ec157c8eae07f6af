find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

tickhall_list_sources(sources)
# clang-tidy looks for its settings beside the joined sources.
configure_file(../.clang-tidy .clang-tidy COPYONLY)
add_executable(tickhall_tests ${sources})
target_include_directories(tickhall_tests PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(tickhall_tests PRIVATE tickhall_app GTest::gmock rapidcheck)
# Tests wait for nothing, so optimising them would only slow the build.
target_compile_options(tickhall_tests PRIVATE -O0)
# The linker keeps the first copy of each template. These go first, or the engine would run on the tests' slow copies.
target_link_options(tickhall_tests PRIVATE -Wl,--whole-archive
  $<TARGET_FILE:tickhall_protocol> $<TARGET_FILE:tickhall_games> $<TARGET_FILE:tickhall_matches> -Wl,--no-whole-archive)
target_precompile_headers(tickhall_tests PRIVATE
  <gmock/gmock.h> <fmt/format.h> <nlohmann/json.hpp> <filesystem> <games/game.hpp> <storage/database.hpp>)
gtest_discover_tests(tickhall_tests DISCOVERY_MODE PRE_TEST WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
