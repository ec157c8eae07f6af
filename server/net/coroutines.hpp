#pragma once

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/awaitable.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <exception>
#include <memory>

#include "net/asio_types.hpp"
#include "support/executor.hpp"
#include "support/memory.hpp"

namespace tickhall::net {

template <typename Result = void>
using Awaitable = boost::asio::awaitable<Result, Executor>;

inline constexpr boost::asio::use_awaitable_t<Executor> awaited;

/// Gives an operation's error as the first of its results, and throws nothing.
inline constexpr boost::asio::as_tuple_t<boost::asio::use_awaitable_t<Executor>> with_error;

/// Runs `work` on a worker, and goes on here afterwards, throwing what it threw. False if the queue is full.
/// Give it a named Task: g++ 12 miscompiles a capturing lambda inside a co_await expression.
inline Awaitable<bool> run_on(Workers& workers, const Task& work, std::size_t turns_had = 0) {
  const auto begin = [&workers, &work, turns_had](auto handler) {
    const auto shared = std::make_shared<decltype(handler)>(std::move(handler));  // A Task must be copyable.
    // The fault is moved, since ThreadSanitizer cannot see how two threads share an exception.
    const auto resume = [shared](std::exception_ptr fault, bool ran) {
      const auto executor = boost::asio::get_associated_executor(*shared);
      boost::asio::post(executor,
                        [next = std::move(*shared), fault = std::move(fault), ran]() mutable { next(fault, ran); });
    };
    const Task task = [resume, &work] {
      std::exception_ptr fault;
      try {
        const RefusableWork refusable;
        work();
      } catch (const std::exception&) {
        fault = std::current_exception();
      }
      resume(std::move(fault), true);
    };
    if (!workers.submit_turn(task, turns_had)) resume(nullptr, false);
  };
  co_return co_await boost::asio::async_initiate<decltype(awaited), void(std::exception_ptr, bool)>(begin, awaited);
}

}  // namespace tickhall::net
