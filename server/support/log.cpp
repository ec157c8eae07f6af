#include "support/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <array>

namespace tickhall::log {
namespace {

spdlog::logger make_logger() {
  spdlog::logger logger("tickhall", std::make_shared<spdlog::sinks::stderr_sink_mt>());
  logger.set_pattern("%Y-%m-%dT%H:%M:%S.%eZ %l %v", spdlog::pattern_time_type::utc);
  return logger;
}

}  // namespace

void write(Level level, std::string_view line) {
  static spdlog::logger logger = make_logger();
  constexpr std::array levels{spdlog::level::info, spdlog::level::warn, spdlog::level::err};
  logger.log(levels.at(static_cast<std::size_t>(level)), line);
}

}  // namespace tickhall::log
