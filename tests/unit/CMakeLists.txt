find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(tickhall_tests ${sources})
target_include_directories(tickhall_tests PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(tickhall_tests PRIVATE tickhall_app GTest::gmock rapidcheck)
# Tests wait for nothing, so optimising them would only slow the build.
target_compile_options(tickhall_tests PRIVATE -O0)
target_precompile_headers(tickhall_tests PRIVATE <gmock/gmock.h> <fmt/format.h> <nlohmann/json.hpp> <filesystem>)
gtest_discover_tests(tickhall_tests DISCOVERY_MODE PRE_TEST)
set_source_files_properties(games/manufactoria_defining_test.cpp games/manufactoria_judge_test.cpp
                            games/manufactoria_proof_test.cpp PROPERTIES
                            COMPILE_DEFINITIONS SOLUTIONS_FILE="${CMAKE_CURRENT_SOURCE_DIR}/games/manufactoria_solutions.txt")
