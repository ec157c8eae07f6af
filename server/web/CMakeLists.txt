tickhall_library(web tickhall_cluster tickhall_profiles tickhall_upkeep tickhall_beast Boost::url)
target_link_libraries(tickhall_web PRIVATE PkgConfig::prometheus)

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
tickhall_embed(tickhall_web client "${bundle}" "${bundle}/index.html")
