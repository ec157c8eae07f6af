// The file of what a stopping server could not store, as the next start reads and stores it, and the logs in it.

#include "matches/log/unstored.hpp"

#include "fuzz/server.hpp"
#include "fuzz/target.hpp"
#include "matches/log/log_reader.hpp"

namespace tickhall::fuzz {
namespace {

/// A space in front keeps an entry from the fast reader.
void read_log(const std::string& log) {
  const auto reader_of = [](std::string text) {
    return matches::LogReader([text = std::move(text)](std::int64_t /*after*/) { return matches::LogPiece{text}; });
  };
  for (matches::LogReader reader = reader_of(log); reader.peek() != nullptr; reader.pop()) {
    const matches::LogEntry& one = *reader.peek();
    const auto other = unless_refused([&] { return *reader_of(" " + std::string(reader.text())).peek(); });
    require(other && one.tick == other->tick && one.seat == other->seat && one.n == other->n &&
                one.content.dump() == other->content.dump(),
            "both readers of an entry agree");
  }
}

std::optional<matches::Batch> read_file(std::string_view text) {
  try {
    return matches::read_unstored(text).batch;
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

}  // namespace

void try_input(std::string_view input) {
  static Server server;
  const std::optional<matches::Batch> batch = read_file(server.with_ids(input));
  require_of_seeds(batch.has_value(), "the file is read");
  if (!batch) return;
  for (const matches::Progress& progress : batch->progress) {
    unless_refused([&] { return read_log(progress.log), true; });
  }

  server.reset();
  // The server's own would remember earlier inputs.
  FeatureList* features = &server.parts().features;
  archive::Archive archive(server.parts().database, current_moment,
                           {.record = std::bind_front(&FeatureList::on_result, features),
                            .shown = std::bind_front(&FeatureList::on_showing, features),
                            .started = std::bind_front(&FeatureList::on_start, features)});
  const auto store = [&] { return matches::store_unstored(archive, *batch, [](const MatchId&) { return true; }); };
  require_of_seeds(store() == 1, "the result is stored");
  require(store() == 0, "no result is stored twice");
}

}  // namespace tickhall::fuzz
