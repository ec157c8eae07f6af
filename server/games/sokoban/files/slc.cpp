#include <fmt/core.h>

#include <algorithm>
#include <pugixml.hpp>
#include <utility>

#include "games/sokoban/files/transcript.hpp"
#include "games/sokoban/files/wording.hpp"

namespace tickhall::games::sokoban {
namespace {

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Turns offsets into line numbers, when asked in rising order.
class LineCounter {
 public:
  explicit LineCounter(std::string_view text) : text_(text) {}

  int line_at(std::ptrdiff_t offset) {
    for (; std::cmp_less(counted_, std::min(offset, std::ssize(text_))); ++counted_) {
      if (text_[counted_] == '\n' || (text_[counted_] == '\r' && !text_.substr(counted_).starts_with("\r\n"))) ++line_;
    }
    return line_;
  }

 private:
  std::string_view text_;
  std::size_t counted_ = 0;
  int line_ = 1;
};

/// A comment or CDATA cuts an element's text into pieces.
std::string text_of(const pugi::xml_node& element) {
  std::string text;
  for (const pugi::xml_node& piece : element) text += piece.value();
  return text;
}

Credits credits_of(const pugi::xml_node& root) {
  Credits credits{.title = text_of(root.child("Title")),
                  .author = root.child("LevelCollection").attribute("Copyright").value()};
  for (const char* name : {"Description", "Email", "Url"}) {
    const std::string text = text_of(root.child(name));
    if (!trimmed(text).empty()) credits.notes.append(trimmed(text)) += '\n';
  }
  return credits;
}

}  // namespace

bool is_xml(std::string_view text) {
  const std::string_view all = trimmed(text);
  return all.starts_with("<?xml") || (all.starts_with('<') && all.ends_with('>')) || contains(all, "</SokobanLevels>");
}

Transcript read_slc(std::string_view text) {
  // pugixml loads no DTD and expands no entities, so a file that needs them would be misread.
  if (contains(text, "<!ENTITY")) throw Refusal(errors::bad_file, "The XML declares entities, which are not expanded.");
  LineCounter lines(text);
  pugi::xml_document document;
  const pugi::xml_parse_result parsed =
      document.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata, pugi::encoding_utf8);
  const pugi::xml_node root = document.document_element();
  if (!root.empty() && std::string_view(root.name()) != "SokobanLevels") {
    throw Refusal(errors::bad_file,
                  fmt::format("This is XML of the kind {}. Only SLC, \"SokobanLevels\", is read.", quote(root.name())));
  }
  if (parsed.status != pugi::status_ok) {
    throw Refusal(errors::bad_file,
                  fmt::format("The XML is broken on line {}: {}.", lines.line_at(parsed.offset), parsed.description()));
  }

  Transcript transcript{.credits = credits_of(root)};
  for (const pugi::xml_node& collection : root.children("LevelCollection")) {
    for (const pugi::xml_node& element : collection.children("Level")) {
      WrittenLevel& level = add_level(transcript, lines.line_at(element.offset_debug()));
      level.credits = {.title = element.attribute("Id").value(), .author = element.attribute("Copyright").value()};
      for (const pugi::xml_node& row : element.children("L")) {
        level.rows.push_back({lines.line_at(row.offset_debug()), text_of(row)});
      }
    }
  }
  return transcript;
}

}  // namespace tickhall::games::sokoban
