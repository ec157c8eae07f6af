tickhall_library(protocol tickhall_support nlohmann_json::nlohmann_json)

include("${PROJECT_SOURCE_DIR}/cmake/Messages.cmake")
tickhall_generate_messages(tickhall_protocol "${CMAKE_CURRENT_SOURCE_DIR}/messages.json")
