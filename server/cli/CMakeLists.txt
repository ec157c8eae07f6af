file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(tickhall ${sources})
target_link_libraries(tickhall PRIVATE tickhall_web CLI11::CLI11)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS TICKHALL_VERSION="${PROJECT_VERSION}")
