tickhall_library(text tickhall_protocol tickhall_support ICU::uc ICU::i18n)

set(folder "${CMAKE_CURRENT_BINARY_DIR}/rude_words")
set(lists en.json zh.json)
list(TRANSFORM lists PREPEND "${PROJECT_SOURCE_DIR}/node_modules/naughty-words/")
add_custom_command(
  OUTPUT "${folder}/en.json"
  COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
  COMMAND "${CMAKE_COMMAND}" -E copy ${lists} "${folder}"
  DEPENDS ${lists}
  VERBATIM)
tickhall_embed(tickhall_text rude_words "${folder}" "${folder}/en.json")
