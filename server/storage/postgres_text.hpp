#pragma once

// SQLite keeps any bytes as text, and PostgreSQL only UTF-8 without NUL. So each byte that it would refuse is sent as
// the byte 1 and two hexadecimal digits, as is the byte 1 itself.

#include <string>
#include <string_view>

namespace tickhall::storage {

std::string to_postgres_text(std::string_view bytes);
std::string from_postgres_text(std::string_view text);

}  // namespace tickhall::storage
