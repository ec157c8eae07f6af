add_executable(tickhall_load load/crowd.cpp load/dialect.cpp load/link.cpp load/main.cpp load/roles.cpp load/royale.cpp)
target_link_libraries(tickhall_load PRIVATE tickhall_options)

add_executable(tickhall_floor peers/floor.cpp)
target_link_libraries(tickhall_floor PRIVATE tickhall_options)

# Shows only that the benchmark still works: it fails on a lost socket or an error, never on a figure.
add_test(NAME bench_runs
         COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/main.mjs" --brief --build "${PROJECT_BINARY_DIR}"
                 --out "${CMAKE_CURRENT_BINARY_DIR}/brief")
# It pins its programs to two cores.
set_tests_properties(bench_runs PROPERTIES RUN_SERIAL ON)

add_executable(tickhall_judge_bench judge.cpp)
target_link_libraries(tickhall_judge_bench PRIVATE tickhall_games)
add_test(NAME judge_bench_runs
         COMMAND tickhall_judge_bench "${PROJECT_SOURCE_DIR}/tests/unit/games/manufactoria_solutions.txt")

add_executable(tickhall_2048_bench autoplay.cpp)
target_link_libraries(tickhall_2048_bench PRIVATE tickhall_games CLI11::CLI11)
add_test(NAME 2048_bench_runs COMMAND tickhall_2048_bench --variant 3x3 --matches 1)

add_executable(tickhall_snake_bench snake_players.cpp)
target_link_libraries(tickhall_snake_bench PRIVATE tickhall_games CLI11::CLI11)
add_test(NAME snake_bench_runs COMMAND tickhall_snake_bench --runs 1)

set_tests_properties(bench_runs judge_bench_runs 2048_bench_runs snake_bench_runs PROPERTIES LABELS slow)
