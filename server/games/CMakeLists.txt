pkg_check_modules(uchardet REQUIRED IMPORTED_TARGET uchardet)

tickhall_library(games tickhall_protocol tickhall_support ICU::uc pugixml::pugixml)
target_link_libraries(tickhall_games PRIVATE PkgConfig::uchardet PkgConfig::libarchive)

file(GLOB sokoban_levels CONFIGURE_DEPENDS sokoban/levels/*)
tickhall_embed(tickhall_games sokoban_levels "${CMAKE_CURRENT_SOURCE_DIR}/sokoban/levels" ${sokoban_levels})
