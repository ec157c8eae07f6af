add_executable(tickhall_bench crowd.cpp gallery.cpp main.cpp pilot.cpp report.cpp server_process.cpp)
target_link_libraries(tickhall_bench PRIVATE tickhall_options tickhall_beast CLI11::CLI11 fmt::fmt
                                             nlohmann_json::nlohmann_json)

# Shows only that the benchmark still works: it fails on a lost input or an error, never on a figure.
add_test(NAME bench_runs
         COMMAND tickhall_bench --server $<TARGET_FILE:tickhall> --matches 20 --warm-up 0 --seconds 1)
add_test(NAME spectator_bench_runs
         COMMAND tickhall_bench --server $<TARGET_FILE:tickhall> --matches 1 --spectators 5 --warm-up 0 --seconds 1)

add_executable(tickhall_judge_bench judge.cpp)
target_link_libraries(tickhall_judge_bench PRIVATE tickhall_games)
add_test(NAME judge_bench_runs
         COMMAND tickhall_judge_bench "${PROJECT_SOURCE_DIR}/tests/unit/games/manufactoria_solutions.txt")

add_executable(tickhall_2048_bench autoplay.cpp)
target_link_libraries(tickhall_2048_bench PRIVATE tickhall_games CLI11::CLI11)
add_test(NAME 2048_bench_runs COMMAND tickhall_2048_bench --variant 3x3 --matches 1)
