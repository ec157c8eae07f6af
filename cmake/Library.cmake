# Fails the build of `target` if the current folder includes from any but itself and those that it links, directly or
# not. Those must have been added before it, so dependencies cannot form a ring.
function(tickhall_check_includes target)
  file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
  string(REGEX REPLACE "^server/" "" folder "${folder}")
  set(allowed ${folder})
  list(FILTER ARGN INCLUDE REGEX "^tickhall_")
  foreach(library IN LISTS ARGN)
    get_property(theirs TARGET ${library} PROPERTY TICKHALL_FOLDERS)
    list(APPEND allowed ${theirs})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  set_property(TARGET ${target} PROPERTY TICKHALL_FOLDERS ${allowed})

  file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp *.hpp)
  set(script "${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake")
  add_custom_command(
    OUTPUT includes_checked
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}" "-DALLOWED=${allowed}" -P "${script}"
    COMMAND "${CMAKE_COMMAND}" -E touch includes_checked
    DEPENDS "${script}" ${files}
    COMMENT "Checking the includes of ${folder}"
    VERBATIM)
  add_custom_target(${target}_includes DEPENDS includes_checked)
  add_dependencies(${target} ${target}_includes)
endfunction()

if(TICKHALL_FOR_LINT)
  set(TICKHALL_JOINED_SUFFIX _UnifiedSource) # clang-tidy's path analyser reads joined sources only under this name.
endif()

# Sets `result` to the sources in the current folder and below. Those of one folder are joined into one, so that headers
# are read and templates made once for all. Two sources of a folder therefore cannot have private names in common.
# CMake's own unity build writes whole paths, with which no other checkout could use what ccache has.
function(tickhall_list_sources result)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  if(TICKHALL_JOIN_SOURCES)
    set(joined "")
    foreach(source IN LISTS sources)
      file(RELATIVE_PATH path "${PROJECT_SOURCE_DIR}" "${source}")
      get_filename_component(folder "${path}" DIRECTORY)
      string(MAKE_C_IDENTIFIER "${folder}" name)
      string(APPEND includes_of_${name} "#include \"${path}\"\n")
      list(APPEND joined ${name})
    endforeach()
    list(REMOVE_DUPLICATES joined)
    set(sources "")
    foreach(name IN LISTS joined)
      file(CONFIGURE OUTPUT "${name}${TICKHALL_JOINED_SUFFIX}.cpp" CONTENT "${includes_of_${name}}")
      list(APPEND sources "${CMAKE_CURRENT_BINARY_DIR}/${name}${TICKHALL_JOINED_SUFFIX}.cpp")
    endforeach()
  endif()
  set(${result} "${sources}" PARENT_SCOPE)
endfunction()

# Makes the library tickhall_<name> of every source in the current folder and below, linked to the other arguments.
function(tickhall_library name)
  tickhall_list_sources(sources)
  add_library(tickhall_${name} STATIC ${sources})
  target_link_libraries(tickhall_${name} PUBLIC tickhall_options ${ARGN})
  tickhall_check_includes(tickhall_${name} ${ARGN})
  tickhall_use_precompiled(tickhall_${name})
endfunction()

# Adds those of these folders of server/features that have not been added yet.
function(tickhall_add_features)
  foreach(name IN LISTS ARGN)
    if(NOT TARGET tickhall_${name})
      add_subdirectory("${PROJECT_SOURCE_DIR}/server/features/${name}" "${PROJECT_BINARY_DIR}/server/features/${name}")
    endif()
  endforeach()
endfunction()

# Makes a feature's library. It may include from the features that it USES, and from those that they use.
function(tickhall_feature name)
  cmake_parse_arguments(PARSE_ARGV 1 feature "" "" "USES;LIBRARIES")
  tickhall_add_features(${feature_USES})
  list(TRANSFORM feature_USES PREPEND tickhall_)
  tickhall_library(${name} ${feature_USES} ${feature_LIBRARIES})
endfunction()
