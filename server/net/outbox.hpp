#pragma once

#include <algorithm>
#include <list>
#include <string>

#include "protocol/server_message.hpp"

namespace tickhall::net {

/// What waits to be written to one socket. Frames are whole, so only the newest with each key is kept.
class Outbox {
 public:
  static constexpr std::size_t most_messages = 1024;
  static constexpr std::size_t most_bytes = std::size_t{4} * 1024 * 1024;

  void add(protocol::Encoded message) { push({std::move(message)}); }

  /// True if it replaces an older one.
  bool add_frame(const std::string& key, protocol::Encoded frame) {
    const auto stale = std::ranges::find(waiting_, key, &Entry::key);
    const bool replaces = stale != waiting_.end();
    if (replaces) erase(stale);
    push({std::move(frame), key});
    return replaces;
  }

  /// Null if nothing waits.
  protocol::Encoded take() { return waiting_.empty() ? nullptr : erase(waiting_.begin()); }

  /// The reader is so far behind that its socket must close, since messages may not be dropped.
  [[nodiscard]] bool overflowing() const { return waiting_.size() > most_messages || bytes_ > most_bytes; }

 private:
  struct Entry {
    protocol::Encoded text;
    /// Empty for a message that is never replaced.
    std::string key;
  };

  void push(Entry entry) {
    bytes_ += entry.text->size();
    waiting_.push_back(std::move(entry));
  }

  protocol::Encoded erase(std::list<Entry>::iterator entry) {
    protocol::Encoded text = std::move(entry->text);
    bytes_ -= text->size();
    waiting_.erase(entry);
    return text;
  }

  std::list<Entry> waiting_;
  std::size_t bytes_ = 0;
};

}  // namespace tickhall::net
