#include "games/manufactoria/numbers.hpp"

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>

namespace tickhall::games::manufactoria {
namespace {

using Number = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

Number value_of(std::string_view word) {
  Number value;
  unsigned bit = 0;
  for (auto symbol = word.rbegin(); symbol != word.rend(); ++symbol, ++bit) {
    if (*symbol == 'b') bit_set(value, bit);
  }
  return value;
}

Tape word_of(const Number& value) {
  Tape word;
  if (value == 0) return word;
  for (std::size_t bit = msb(value) + 1; bit-- > 0;) word += bit_test(value, bit) ? 'b' : 'r';
  return word;
}

}  // namespace

std::string_view trimmed(std::string_view word) {
  return word.substr(std::min(word.find_first_not_of('r'), word.size()));
}

Tape sum(std::string_view left, std::string_view right) {
  return word_of(value_of(left) + value_of(right));
}

Tape difference(std::string_view left, std::string_view right) {
  return word_of(value_of(left) - value_of(right));
}

Tape quotient(std::string_view word, unsigned divisor) {
  return word_of(value_of(word) / divisor);
}

bool divides(unsigned divisor, std::string_view word) {
  return value_of(word) % divisor == 0;
}

bool is_greater(std::string_view left, std::string_view right) {
  return value_of(left) > value_of(right);
}

std::string decimal(std::string_view word) {
  return value_of(word).str();
}

}  // namespace tickhall::games::manufactoria
