# Run by tickhall_embed at build time, when the names of bundled files are known.
file(GLOB_RECURSE paths RELATIVE "${FOLDER}" "${FOLDER}/*")
list(LENGTH paths count)
set(entries "")
foreach(path IN LISTS paths)
  file(SIZE "${FOLDER}/${path}" size)
  file(READ "${FOLDER}/${path}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "    {\"${path}\", {\"${escaped}\", ${size}}},\n")
endforeach()

file(WRITE "${SOURCE}" "#include <array>

#include \"support/embedded.hpp\"

namespace tickhall::embedded {
std::span<const File> ${NAME}() {
  static constexpr std::array<File, ${count}> files{{
${entries}  }};
  return files;
}
}
")
