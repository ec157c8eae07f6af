#include <algorithm>
#include <pugixml.hpp>
#include <utility>

#include "games/sokoban/files/transcript.hpp"
#include "games/sokoban/files/wording.hpp"
#include "protocol/messages/common.hpp"
#include "protocol/messages/sokoban.hpp"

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

Message xml_fault(const pugi::xml_parse_result& parsed) {
  switch (parsed.status) {
    case pugi::status_unrecognized_tag:
      return messages::xml_bad_tag();
    case pugi::status_bad_pi:
      return messages::xml_bad_declaration();
    case pugi::status_bad_comment:
      return messages::xml_bad_comment();
    case pugi::status_bad_cdata:
      return messages::xml_bad_cdata();
    case pugi::status_bad_doctype:
      return messages::xml_bad_doctype();
    case pugi::status_bad_pcdata:
      return messages::xml_bad_text();
    case pugi::status_bad_start_element:
      return messages::xml_bad_start_tag();
    case pugi::status_bad_attribute:
      return messages::xml_bad_attribute();
    case pugi::status_bad_end_element:
      return messages::xml_bad_end_tag();
    case pugi::status_end_element_mismatch:
      return messages::xml_tags_mismatch();
    case pugi::status_no_document_element:
      return messages::xml_no_root();
    default:
      return messages::verbatim({.text = parsed.description()});
  }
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
  if (contains(text, "<!ENTITY")) throw Refusal(errors::bad_file, messages::xml_entities());
  LineCounter lines(text);
  pugi::xml_document document;
  const pugi::xml_parse_result parsed =
      document.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata, pugi::encoding_utf8);
  const pugi::xml_node root = document.document_element();
  if (!root.empty() && std::string_view(root.name()) != "SokobanLevels") {
    throw Refusal(errors::bad_file, messages::xml_not_slc({.root = root.name()}));
  }
  if (parsed.status != pugi::status_ok) {
    throw Refusal(errors::bad_file,
                  messages::xml_broken({.line = lines.line_at(parsed.offset), .fault = xml_fault(parsed)}));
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
