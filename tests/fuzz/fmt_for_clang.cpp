// Since version 18, clang mangles this function's name unlike the g++ 12 that built Debian's libfmt 9.

#include <fmt/format.h>

#if defined(__clang__) && FMT_VERSION / 10000 == 9
template void fmt::detail::vformat_to<char>(buffer<char>&, string_view, format_args, locale_ref);
#endif
