#include "support/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <map>
#include <mutex>
#include <nlohmann/json.hpp>
#include <optional>
#include <utility>

#include "support/allowance.hpp"

namespace tickhall::log {
namespace {

constexpr Rate repeats{.burst = 5, .interval = std::chrono::seconds(30)};
constexpr std::size_t most_field_bytes = 400;

spdlog::logger make_logger() {
  spdlog::logger logger("tickhall", std::make_shared<spdlog::sinks::stderr_sink_mt>());
  logger.set_pattern(R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l",%v})", spdlog::pattern_time_type::utc);
  return logger;
}

/// How many of its kind were left out before this line, or nothing if it is to be left out too.
std::optional<std::int64_t> admit(Message message) {
  struct Kind {
    Allowance lines;
    std::int64_t skipped = 0;
  };
  static std::mutex mutex;
  static std::map<std::string_view, Kind> kinds;
  const std::scoped_lock lock(mutex);
  Kind& kind = kinds[message.text];
  if (kind.lines.take(repeats, Clock::now()) == Clock::duration::zero()) return std::exchange(kind.skipped, 0);
  ++kind.skipped;
  return std::nullopt;
}

/// In ASCII, so that nothing in it can steer a terminal.
std::string escaped(std::string_view text) {
  return nlohmann::json(text.substr(0, most_field_bytes)).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

void write(spdlog::level::level_enum level, Message message, std::initializer_list<Field> fields) {
  static spdlog::logger logger = make_logger();
  const std::optional<std::int64_t> skipped = admit(message);
  if (!skipped) return;
  std::string line = R"("message":)" + escaped(message.text);
  for (const auto& [name, value] : fields) {
    const auto* text = std::get_if<std::string_view>(&value);
    line += fmt::format(R"(,"{}":{})", name,
                        text != nullptr ? escaped(*text) : std::to_string(std::get<std::int64_t>(value)));
  }
  if (*skipped > 0) line += fmt::format(R"(,"skipped":{})", *skipped);
  logger.log(level, line);
}

}  // namespace

void info(Message message, std::initializer_list<Field> fields) {
  write(spdlog::level::info, message, fields);
}

void warning(Message message, std::initializer_list<Field> fields) {
  write(spdlog::level::warn, message, fields);
}

void error(Message message, std::initializer_list<Field> fields) {
  write(spdlog::level::err, message, fields);
}

}  // namespace tickhall::log
