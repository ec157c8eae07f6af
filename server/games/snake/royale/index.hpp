#pragma once

// The spatial index: what lies in a box is found at a cost that depends on the box, and not on the field.

#include <cstdint>
#include <span>
#include <vector>

#include "games/snake/box.hpp"
#include "games/snake/snake.hpp"

namespace tickhall::games::snake::royale {

/// Divides a square field into cells. What is outside the field belongs to the nearest.
class Grid {
 public:
  explicit Grid(int side) : across_((side / cell_side) + 1) {}

  [[nodiscard]] std::size_t cells() const { return cell(0, across_); }
  [[nodiscard]] std::size_t cell_of(Point point) const { return cell(line(point.x), line(point.y)); }

  template <typename Visit>
  void for_each_cell(const Box& box, const Visit& visit) const {
    const Box lines{line(box.left), line(box.top), line(box.right), line(box.bottom)};
    for (int row = lines.top; row <= lines.bottom; ++row) {
      for (int column = lines.left; column <= lines.right; ++column) visit(cell(column, row));
    }
  }

 private:
  static constexpr int cell_side = 512;

  [[nodiscard]] int line(int at) const { return std::clamp(at / cell_side, 0, across_ - 1); }
  [[nodiscard]] std::size_t cell(int column, int row) const {
    return static_cast<std::size_t>(row) * static_cast<std::size_t>(across_) + static_cast<std::size_t>(column);
  }

  int across_;
};

struct Straight {
  /// Its centre line.
  Box line;
  std::uint32_t seat = 0;
  /// From 0 at the head.
  std::uint32_t number = 0;

  bool operator==(const Straight&) const = default;
};

/// The straights of the living. Every snake moves on every tick, so it is filled anew each time.
class BodyIndex {
 public:
  explicit BodyIndex(int side) : grid_(side) {}

  void fill(std::span<const Snake> snakes);

  /// Once for each straight whose centre line meets the box, in no order that the rules may depend on.
  template <typename Visit>
  void for_each_in(const Box& box, const Visit& visit) const {
    grid_.for_each_cell(box, [&](std::size_t cell) {
      for (std::uint32_t entry = first_[cell]; entry != none; entry = entries_[entry].next) {
        const Straight& straight = entries_[entry].straight;
        if (!overlap(straight.line, box)) continue;
        // A straight is in every cell that it crosses, but its part in the box begins in only one.
        const Point start{std::max(straight.line.left, box.left), std::max(straight.line.top, box.top)};
        if (grid_.cell_of(start) == cell) visit(straight);
      }
    });
  }

  [[nodiscard]] std::size_t bytes() const;

 private:
  static constexpr std::uint32_t none = UINT32_MAX;

  struct Entry {
    Straight straight;
    std::uint32_t next = none;
  };

  Grid grid_;
  /// By cell, the start of its list in `entries_`.
  std::vector<std::uint32_t> first_;
  std::vector<Entry> entries_;
};

/// The discs of food, at most one on a point.
class FoodIndex {
 public:
  explicit FoodIndex(int side) : grid_(side), cells_(grid_.cells()) {}

  void add(Point disc);
  void remove(Point disc);
  void keep_only_in(const Box& box);
  [[nodiscard]] std::size_t size() const { return size_; }

  template <typename Visit>
  void for_each_in(const Box& box, const Visit& visit) const {
    grid_.for_each_cell(box, [&](std::size_t cell) {
      for (const Point disc : cells_[cell]) {
        if (contains(box, disc)) visit(disc);
      }
    });
  }

  [[nodiscard]] std::size_t bytes() const;

 private:
  Grid grid_;
  std::vector<std::vector<Point>> cells_;
  std::size_t size_ = 0;
};

}  // namespace tickhall::games::snake::royale
