tickhall_library(storage tickhall_support SQLite::SQLite3)
target_link_libraries(tickhall_storage PRIVATE PkgConfig::libpq ICU::uc)

foreach(database sqlite postgresql)
  set(folder "${PROJECT_SOURCE_DIR}/schema/${database}")
  file(GLOB migrations CONFIGURE_DEPENDS "${folder}/*")
  tickhall_embed(tickhall_storage ${database}_migrations "${folder}" ${migrations})
endforeach()
