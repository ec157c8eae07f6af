#pragma once

// Copies of objects that are used through a pointer to their base.

#include <concepts>
#include <memory>
#include <utility>

namespace tickhall {

/// The root of such a family, as in `class Shape : public CopyableInterface<Shape>`.
template <typename Base>
class CopyableInterface {
 public:
  CopyableInterface& operator=(const CopyableInterface&) = delete;
  CopyableInterface& operator=(CopyableInterface&&) = delete;
  virtual ~CopyableInterface() = default;

  /// It shares nothing that can change with the original.
  [[nodiscard]] virtual std::unique_ptr<Base> copy() const = 0;

 protected:
  // NOLINTBEGIN(bugprone-crtp-constructor-accessibility): it is never cast to its Base.
  CopyableInterface() = default;
  CopyableInterface(const CopyableInterface&) = default;
  CopyableInterface(CopyableInterface&&) noexcept = default;
  // NOLINTEND(bugprone-crtp-constructor-accessibility)
};

/// A member of the family, as in `class Circle final : public Copyable<Circle, Shape>`. Its copy constructor does the
/// work, so none of its members may point at another.
template <typename Self, typename Base>
class Copyable : public Base {
 public:
  [[nodiscard]] std::unique_ptr<Base> copy() const final {
    return std::make_unique<Self>(static_cast<const Self&>(*this));
  }

 private:
  Copyable() = default;
  friend Self;
};

/// A unique_ptr whose copy has a copy of the object.
template <typename Base>
class Owned {
 public:
  template <std::derived_from<Base> Object>
  Owned(std::unique_ptr<Object> object) : object_(std::move(object)) {}
  Owned(const Owned& other) : object_(other->copy()) {}
  Owned(Owned&&) noexcept = default;
  Owned& operator=(const Owned& other) {
    if (this != &other) object_ = other->copy();
    return *this;
  }
  Owned& operator=(Owned&&) noexcept = default;
  ~Owned() = default;

  Base* operator->() { return object_.get(); }
  const Base* operator->() const { return object_.get(); }
  const Base& operator*() const { return *object_; }

 private:
  std::unique_ptr<Base> object_;
};

}  // namespace tickhall
