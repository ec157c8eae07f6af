#include "sockets/topics.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <new>

#include "http/faults.hpp"
#include "http/router.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/requests.hpp"
#include "support/memory.hpp"

namespace tickhall::sockets {

protocol::Encoded Topics::add_subscriber(const std::string& name) {
  std::unique_lock lock(mutex_);
  std::shared_ptr<Topic>& topic = by_name_[name];
  if (!topic) {
    topic = std::make_shared<Topic>();
    topic->name = name;
  }
  ++topic->subscribers;
  if (topic->latest) return topic->latest;
  lock.unlock();
  poll();
  return nullptr;
}

void Topics::remove_subscriber(const std::string& name) {
  const std::scoped_lock lock(mutex_);
  if (--by_name_.at(name)->subscribers == 0) by_name_.erase(name);
}

void Topics::poll() {
  if (Clock::now() < next_poll_.load()) return;
  {
    const std::scoped_lock lock(mutex_);
    if (by_name_.empty() || reading_.exchange(true)) return;
  }
  if (!submit_([this] { read_those_due(); })) reading_ = false;
}

/// Those that have waited longest come first.
std::vector<std::shared_ptr<Topics::Topic>> Topics::due() {
  std::vector<std::shared_ptr<Topic>> found;
  std::unique_lock lock(mutex_);
  const Clock::time_point now = Clock::now();
  for (const auto& [name, topic] : by_name_) {
    const bool outdated = now >= topic->refresh_at || changes_.latest(topic->subject) > topic->read_at;
    if (outdated && now >= topic->not_before) found.push_back(topic);
  }
  lock.unlock();
  std::ranges::sort(found, {}, &Topic::not_before);
  return found;
}

void Topics::read_those_due() {
  // With very many topics each comes less often, and requests still get their share of the database.
  const Clock::time_point began = Clock::now();
  std::shared_ptr<Topic> current;
  try {
    for (const std::shared_ptr<Topic>& topic : due()) {
      current = topic;
      refresh(*topic);
      if (Clock::now() - began >= std::chrono::milliseconds(25)) break;
    }
  } catch (const std::bad_alloc&) {
    if (current) {  // Some of its subscribers may not have been told.
      current->content.clear();
      current->refresh_at = {};
    }
  }
  const Clock::time_point ended = Clock::now();
  next_poll_ = ended + std::min<Clock::duration>(3 * (ended - began), std::chrono::milliseconds(75));
  reading_ = false;
}

/// The field of its message that has its body or its refusal. Empty after a fault that will pass.
std::string Topics::content_of(Topic& topic) const {
  try {
    const RefusableWork refusable;
    http::Request request{.method = "GET", .target = http::parse_target(topic.name)};
    for (const TopicKind& kind : kinds_) {
      auto parameters = http::match_path(kind.path, request);
      if (!parameters) continue;
      request.parameters = std::move(*parameters);
      const Snapshot snapshot = kind.read(request);
      topic.subject = Changes::slot_of(snapshot.subject);
      topic.refresh_at = Clock::now() + snapshot.refresh.value_or(kind.refresh);
      topic.pause = kind.pause;
      return R"(,"body":)" + snapshot.body;
    }
    throw Refusal(errors::not_found, messages::unknown_topic());
  } catch (const std::exception&) {
    const Refusal refusal = http::refusal_for(std::current_exception());
    if (refusal.code().status == errors::busy.status) {
      topic.refresh_at = {};
      return "";
    }
    topic.refresh_at = Clock::now() + TopicKind().refresh;
    return R"(,"error":)" + dump(protocol::report(refusal));
  }
}

void Topics::refresh(Topic& topic) {
  const bool announced = changes_.latest(topic.subject) > topic.read_at;
  const Changes::Version version = changes_.now();
  std::string content = content_of(topic);
  topic.not_before = Clock::now() + topic.pause;
  if (content.empty()) return;
  topic.read_at = version;
  const bool whole = content != topic.content;
  if (!whole && !announced) return;
  topic.content = std::move(content);
  const auto message = std::make_shared<const std::string>(
      fmt::format(R"({{"type":"topic","topic":{},"subscribers":{}{}}})", dump(topic.name), topic.subscribers.load(),
                  whole ? topic.content : ""));
  if (whole) {
    const std::scoped_lock lock(mutex_);
    topic.latest = message;
  }
  publish_({topic.name, message, whole});
}

}  // namespace tickhall::sockets
