tickhall_library(http tickhall_protocol tickhall_storage Boost::url)
target_link_libraries(tickhall_http PRIVATE ZLIB::ZLIB)

find_program(NODE node REQUIRED)
set(bundle "${PROJECT_BINARY_DIR}/client")
file(GLOB_RECURSE client_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/client-web/*")
file(GLOB served_schemas "${PROJECT_SOURCE_DIR}/protocol/*.json")
list(FILTER client_sources EXCLUDE REGEX "/client-web/src/protocol/") # The bundling itself writes these.
add_custom_command(
  OUTPUT "${bundle}/index.html"
  COMMAND "${NODE}" client-web/build.mjs "${bundle}"
  DEPENDS ${client_sources} ${served_schemas} "${PROJECT_SOURCE_DIR}/package-lock.json"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  COMMENT "Bundling the web client"
  VERBATIM)
tickhall_embed(tickhall_http client "${bundle}" "${bundle}/index.html")
