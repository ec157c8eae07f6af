tickhall_library(support PkgConfig::sodium spdlog::spdlog)
