tickhall_library(storage tickhall_support SQLite::SQLite3)

file(GLOB migrations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/schema/sqlite/*")
tickhall_embed(tickhall_storage sqlite_migrations "${PROJECT_SOURCE_DIR}/schema/sqlite" ${migrations})
