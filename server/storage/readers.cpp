#include "storage/readers.hpp"

#include <utility>

namespace tickhall::storage {

void Readers::start(std::function<std::unique_ptr<Connection>()> open) {
  open_ = std::move(open);
  // So that a shortage of memory cannot lose a connection later.
  all_.reserve(most);
  idle_.reserve(most);
  idle_.push_back(all_.emplace_back(open_()).get());
}

void Readers::use(const std::function<void(Connection&)>& work) {
  const auto on_leaving = [this](Connection* connection) { give_back(*connection); };
  const std::unique_ptr<Connection, decltype(on_leaving)> connection(&borrow(), on_leaving);
  work(*connection);
}

Connection& Readers::borrow() {
  std::unique_lock lock(mutex_);
  if (idle_.empty() && all_.size() + opening_ < most) {
    ++opening_;
    lock.unlock();
    std::unique_ptr<Connection> opened;
    try {
      opened = open_();
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): those that are open may still work.
    }
    lock.lock();
    --opening_;
    if (opened) return *all_.emplace_back(std::move(opened));
  }
  returned_.wait(lock, [this] { return !idle_.empty(); });
  Connection* connection = idle_.back();
  idle_.pop_back();
  return *connection;
}

void Readers::give_back(Connection& connection) {
  const std::scoped_lock lock(mutex_);
  idle_.push_back(&connection);
  returned_.notify_one();
}

}  // namespace tickhall::storage
