tickhall_library(cluster tickhall_archive)
target_link_libraries(tickhall_cluster PRIVATE PkgConfig::nats)
