# Every folder of features/ is built, and its feature.hpp included, so that only the list in features.cpp names it.
file(GLOB features CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/server/features" "${PROJECT_SOURCE_DIR}/server/features/*")
tickhall_add_features(${features})
list(TRANSFORM features REPLACE ".+" "#include \"features/\\0/feature.hpp\"\n" OUTPUT_VARIABLE includes)
list(JOIN includes "" includes)
file(CONFIGURE OUTPUT all_features.hpp CONTENT "${includes}")

list(TRANSFORM features PREPEND tickhall_)
tickhall_library(app tickhall_cluster tickhall_net ${features})
target_include_directories(tickhall_app PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(tickhall_app PRIVATE PkgConfig::prometheus)
