tickhall_library(protocol nlohmann_json::nlohmann_json)
