cmake_minimum_required(VERSION 3.25)
project(tickhall VERSION 0.2.0 LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(TICKHALL_FUZZING "Build the libFuzzer programs, which takes clang" OFF)
option(TICKHALL_JOIN_SOURCES "Compile the sources of each folder as one" ON)
option(TICKHALL_FOR_LINT "Write compile commands for clang-tidy, not for a build" OFF)
set(TICKHALL_SANITIZERS "" CACHE STRING "What to pass to -fsanitize=")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

find_program(CCACHE ccache)
if(CCACHE)
  # Without these, ccache keeps nothing that uses a precompiled header, and reads all of that again for each source.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      env CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_DEPEND=1 CCACHE_INODECACHE=1 "${CCACHE}")
endif()

find_package(Boost 1.81 REQUIRED COMPONENTS url)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(pugixml REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(cjose REQUIRED IMPORTED_TARGET cjose)
pkg_check_modules(libarchive REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(libcurl REQUIRED IMPORTED_TARGET libcurl)
pkg_check_modules(libpq REQUIRED IMPORTED_TARGET libpq)
pkg_check_modules(nats REQUIRED IMPORTED_TARGET libnats)
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

add_library(tickhall_options INTERFACE)
target_include_directories(tickhall_options INTERFACE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/server")
target_compile_options(tickhall_options INTERFACE
  -Wall -Wextra -Wpedantic -Wconversion -Wnon-virtual-dtor -Woverloaded-virtual -Werror
  -Wshadow=local # The wider form objects to the private names of other sources that are joined with one.
  -Wno-missing-field-initializers # Designated initializers leave the rest at their defaults on purpose.
  -fsigned-char # As on x86, so that a replay verifies alike on ARM.
  -Wno-subobject-linkage # g++ takes a source that is joined with others for a header.
  -Wno-restrict -Wno-array-bounds -Wno-stringop-overflow # g++ 12 reports these falsely on plain std::string concatenation.
)
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  # It lacks some of g++'s warnings, and its -Wconversion is wider.
  target_compile_options(tickhall_options INTERFACE -Wno-unknown-warning-option -Wno-sign-conversion)
elseif(NOT TICKHALL_FOR_LINT)
  # g++ would spend a seventh of its time collecting garbage, to save a quarter of its memory.
  target_compile_options(tickhall_options INTERFACE --param=ggc-min-heapsize=786432)
endif()
target_link_libraries(tickhall_options INTERFACE fmt::fmt Threads::Threads)
if(TICKHALL_SANITIZERS)
  target_compile_options(tickhall_options INTERFACE
    -fsanitize=${TICKHALL_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer
    -Wno-tsan # Asio uses fences, which ThreadSanitizer does not model.
    -Wno-maybe-uninitialized # Instrumented code makes g++ report it falsely inside the standard library.
  )
  if(TICKHALL_SANITIZERS MATCHES undefined)
    # This one check opens a pipe to probe memory, and so reports falsely once file descriptors have run out.
    target_compile_options(tickhall_options INTERFACE -fno-sanitize=vptr)
    # Its tables have over a million addresses, which would be relocated at every start.
    target_link_options(tickhall_options INTERFACE -no-pie)
  endif()
  if(TICKHALL_SANITIZERS MATCHES address AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # Checks that are called, not inlined, compile in two thirds of the time.
    target_compile_options(tickhall_options INTERFACE --param=asan-instrumentation-with-call-threshold=0)
  endif()
  target_compile_definitions(tickhall_options INTERFACE _GLIBCXX_ASSERTIONS)
  target_link_options(tickhall_options INTERFACE -fsanitize=${TICKHALL_SANITIZERS})
endif()
if(TICKHALL_FUZZING)
  target_compile_options(tickhall_options INTERFACE -fsanitize=fuzzer-no-link)
endif()

include(cmake/Precompiled.cmake)
include(cmake/Library.cmake)
include(cmake/Embed.cmake)
include(cmake/Boost.cmake)

add_subdirectory(server/support)
add_subdirectory(protocol)
foreach(folder outgoing text games matches storage archive cluster http sockets net app cli)
  add_subdirectory(server/${folder})
endforeach()
include(cmake/Package.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests/unit)
  add_subdirectory(tests/bench)
endif()
if(TICKHALL_FUZZING OR TICKHALL_FOR_LINT)
  add_subdirectory(tests/fuzz)
endif()
