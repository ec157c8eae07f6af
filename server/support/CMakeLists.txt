tickhall_library(support PkgConfig::sodium spdlog::spdlog nlohmann_json::nlohmann_json)
