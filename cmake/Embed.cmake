# Builds every file under `folder` into `target`, as tickhall::embedded::<name>(). The other arguments are the files
# whose change calls for doing so again.
function(tickhall_embed target name folder)
  set(source "${PROJECT_BINARY_DIR}/generated/embedded_${name}.cpp")
  set(script "${PROJECT_SOURCE_DIR}/cmake/WriteEmbedded.cmake")
  add_custom_command(
    OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}" "-DNAME=${name}" "-DFOLDER=${folder}" "-DSOURCE=${source}" -P "${script}"
    DEPENDS "${script}" ${ARGN}
    COMMENT "Embedding ${name}"
    VERBATIM)
  target_sources(${target} PRIVATE "${source}")
  set_source_files_properties("${source}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings SKIP_PRECOMPILE_HEADERS ON)
endfunction()
