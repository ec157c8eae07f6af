add_library(tickhall_fuzz STATIC conversation.cpp entry.cpp target.cpp)
target_link_libraries(tickhall_fuzz PUBLIC tickhall_matches)
target_include_directories(tickhall_fuzz PUBLIC "${PROJECT_SOURCE_DIR}/tests")
add_library(tickhall_fmt_for_clang OBJECT fmt_for_clang.cpp)
target_link_libraries(tickhall_fmt_for_clang PRIVATE tickhall_options)
target_link_libraries(tickhall_fuzz INTERFACE $<TARGET_OBJECTS:tickhall_fmt_for_clang> tickhall_fmt_for_clang)

# As an object, so that the linker takes it in place of server/outgoing.
add_library(tickhall_fake_hosts OBJECT fake_hosts.cpp)
target_link_libraries(tickhall_fake_hosts PRIVATE tickhall_fuzz PkgConfig::cjose)
add_library(tickhall_fuzz_server OBJECT server.cpp)
target_link_libraries(tickhall_fuzz_server PUBLIC tickhall_fuzz tickhall_app)

add_executable(fuzz_record record.cpp)
target_link_libraries(fuzz_record PRIVATE tickhall_fuzz)
add_custom_target(fuzzers DEPENDS fuzz_record)

# The linter reads these too, which keeps them up with the code that they call.
foreach(name client_messages lurd manufactoria_codes other_hosts peer_messages replays requests sokoban_files texts
             unstored)
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz_${name} PRIVATE tickhall_fuzz)
  add_dependencies(fuzzers fuzz_${name})
endforeach()
target_link_libraries(fuzz_other_hosts PRIVATE tickhall_fake_hosts tickhall_single_sign_on tickhall_webhooks)
target_link_libraries(fuzz_peer_messages PRIVATE tickhall_cluster)
target_link_libraries(fuzz_requests PRIVATE tickhall_fake_hosts tickhall_fuzz_server)
target_link_libraries(fuzz_unstored PRIVATE tickhall_fake_hosts tickhall_fuzz_server)
target_link_libraries(fuzz_texts PRIVATE tickhall_catalogue tickhall_daily tickhall_tournaments)
