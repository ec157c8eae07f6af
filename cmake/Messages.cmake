# Gives `target` the header protocol/messages/<group>.hpp for each group of the catalogue, with a function for each
# entry. A header is written only if it has changed, so a new message compiles only the users of its group again.
function(tickhall_generate_messages target catalogue)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${catalogue}")
  set(folder "${PROJECT_BINARY_DIR}/generated/include")
  target_include_directories(${target} PUBLIC "${folder}")

  file(READ "${catalogue}" groups)
  tickhall_json_members(names "${groups}")
  foreach(group IN LISTS names)
    string(JSON entries GET "${groups}" ${group})
    tickhall_json_members(keys "${entries}")
    set(functions "")
    foreach(key IN LISTS keys)
      string(JSON wording GET "${entries}" ${key})
      string(REGEX MATCHALL "{[a-z_]+}" places "${wording}")
      set(parameter "")
      if(places)
        list(TRANSFORM places REPLACE "{(.*)}" "\\1")
        list(JOIN places ", " members)
        string(APPEND functions "struct ${key}_values { MessageValue ${members}; };\n")
        set(parameter "const ${key}_values& values")
        list(TRANSFORM places PREPEND "&values.")
      endif()
      list(JOIN places ", " values)
      string(APPEND functions
        "inline Message ${key}(${parameter}) { return fill_in(\"${key}\", R\"~(${wording})~\", {${values}}); }\n")
    endforeach()
    file(CONFIGURE OUTPUT "${folder}/protocol/messages/${group}.hpp" @ONLY CONTENT [[
// Generated from protocol/messages.json. Do not edit.
#pragma once

#include "protocol/message.hpp"

// NOLINTBEGIN
namespace tickhall::messages {
@functions@}
// NOLINTEND
]])
  endforeach()
endfunction()

function(tickhall_json_members result object)
  string(JSON count LENGTH "${object}")
  math(EXPR last "${count} - 1")
  set(members "")
  foreach(index RANGE ${last})
    string(JSON member MEMBER "${object}" ${index})
    list(APPEND members ${member})
  endforeach()
  set(${result} ${members} PARENT_SCOPE)
endfunction()
