add_library(tickhall_fuzz STATIC conversation.cpp entry.cpp target.cpp)
target_link_libraries(tickhall_fuzz PUBLIC tickhall_matches)
target_include_directories(tickhall_fuzz PUBLIC "${PROJECT_SOURCE_DIR}/tests")

add_executable(fuzz_record record.cpp)
target_link_libraries(fuzz_record PRIVATE tickhall_fuzz)
add_custom_target(fuzzers DEPENDS fuzz_record)

# Without libFuzzer a target is compiled but not linked, so that it keeps up with the code that it calls.
foreach(name client_messages lurd manufactoria_codes replays sokoban_files)
  if(TICKHALL_FUZZING)
    add_executable(fuzz_${name} ${name}.cpp)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT ${name}.cpp)
  endif()
  target_link_libraries(fuzz_${name} PRIVATE tickhall_fuzz)
  add_dependencies(fuzzers fuzz_${name})
endforeach()
