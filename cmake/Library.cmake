# Makes the library tickhall_<name> of every source in the current folder and below, linked to the other arguments.
function(tickhall_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(tickhall_${name} STATIC ${sources})
  target_link_libraries(tickhall_${name} PUBLIC tickhall_options ${ARGN})
endfunction()
