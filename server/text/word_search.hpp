#pragma once

// Finding a word in a text, through look-alikes, digits for letters, stretched letters and spacing.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tickhall::text {

/// Without case, width or accents, in simplified Chinese, and with one space for whatever parts two words.
std::string folded_word(std::string_view word);

struct Word {
  enum class Reach : std::uint8_t {
    /// In Chinese, wherever no other word overlaps it, but a single character only with no other beside it. Otherwise
    /// as a word of its own, or in a usual compound.
    whole,
    /// Inside longer words too.
    anywhere,
  };

  /// From folded_word(). One that is too long to occur by chance reaches anywhere.
  explicit Word(std::string_view folded, Reach reach = Reach::whole);

  std::u32string letters;
  Reach reach;
};

class SearchedText {
 public:
  explicit SearchedText(std::string_view text);

  [[nodiscard]] bool has_chinese() const;

  /// From now on, nothing is found that lies within one of these.
  void allow(std::span<const Word> words);

  /// Allows one of these where it is written as a given name before a surname, as in "Dick Whittington".
  void allow_given_names(std::span<const std::u32string_view> names);

  /// The part of the text that reads as one of these.
  [[nodiscard]] std::optional<std::string> find(std::span<const Word> words) const;

  /// One character of the text.
  struct Cell {
    enum class Kind : std::uint8_t { letter, chinese, digit, gap };

    char32_t typed = 0;
    /// What it may stand for, itself first.
    std::u32string readings;
    Kind kind = Kind::gap;
    /// A word may start with it, or end with it. In Chinese, the dictionary says so.
    bool starts = false;
    bool ends = false;
  };

 private:
  struct Range {
    std::size_t from = 0;
    std::size_t to = 0;
  };

  [[nodiscard]] std::vector<std::size_t> ends_of(std::u32string_view letters, std::size_t from) const;
  [[nodiscard]] std::vector<Range> compounds_of(Range word) const;
  [[nodiscard]] std::vector<Range> rude_readings(const Word& word, Range found) const;
  [[nodiscard]] bool stands_out_in_chinese(const Word& word, Range found) const;
  [[nodiscard]] bool is_allowed(Range found) const;
  [[nodiscard]] std::string as_typed(Range range) const;

  std::vector<Cell> cells_;
  std::vector<Range> allowed_;
};

}  // namespace tickhall::text
