# Asio and Beast are compiled once here, which saves every file that uses them many seconds.
function(tickhall_compile_separately name definition)
  set(source "${PROJECT_BINARY_DIR}/generated/${name}.cpp")
  file(CONFIGURE OUTPUT "${source}" CONTENT "${ARGN}")
  add_library(tickhall_${name} STATIC "${source}")
  target_compile_definitions(tickhall_${name} PUBLIC ${definition})
  target_link_libraries(tickhall_${name} PUBLIC tickhall_options Boost::headers)
endfunction()

tickhall_compile_separately(asio BOOST_ASIO_SEPARATE_COMPILATION "#include <boost/asio/impl/src.hpp>\n")
tickhall_compile_separately(beast BOOST_BEAST_SEPARATE_COMPILATION "#include <boost/beast/src.hpp>\n")
target_link_libraries(tickhall_beast PUBLIC tickhall_asio)
