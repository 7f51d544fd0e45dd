// Two kinds of grid for a level. Each is read like a Grid, and written only through set().
#pragma once

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/geometry.hpp"

namespace warren::game {

// A grid of large values of which few differ. Each is kept once, and a square holds its number.
// A reference to a value lasts only until the next set().
template <class Value>
class PaletteGrid {
 public:
  const Value& operator[](Point point) const { return palette_[numbers_[point]]; }
  // Returns every square's value, in reading order.
  [[nodiscard]] auto values() const {
    return std::views::transform(
        numbers_, [this](std::uint16_t number) -> const Value& { return palette_[number]; });
  }
  [[nodiscard]] const std::vector<Value>& palette() const { return palette_; }
  [[nodiscard]] std::uint16_t place_in_palette(Point point) const { return numbers_[point]; }

  void set(Point point, Value value) {
    if (palette_.size() > std::size_t{2} * map_area) drop_unused_values();
    numbers_[point] = number_for(value);
  }

  // Sets one field of a square's value, and keeps the rest.
  template <class Field>
  void set(Point point, Field Value::*field, std::type_identity_t<Field> content) {
    Value value = (*this)[point];
    value.*field = content;
    set(point, value);
  }

 private:
  std::uint16_t number_for(const Value& value) {
    const std::size_t number = std::ranges::find(palette_, value) - palette_.begin();
    if (number == palette_.size()) palette_.push_back(value);
    return static_cast<std::uint16_t>(number);
  }

  void drop_unused_values() {
    const std::vector<Value> old = std::exchange(palette_, {});
    for (const Point point : all_points) numbers_[point] = number_for(old[numbers_[point]]);
  }

  std::vector<Value> palette_{Value{}};
  Grid<std::uint16_t> numbers_;
};

// A grid that counts its changes, so that a reader can tell without looking that there are none.
template <class Value>
class VersionedGrid {
 public:
  const Value& operator[](Point point) const { return values_[point]; }
  [[nodiscard]] const Grid<Value>& values() const { return values_; }
  // It is neither saved nor hashed.
  [[nodiscard]] std::uint64_t version() const { return version_; }

  void set(Point point, Value value) {
    if (values_[point] == value) return;
    values_[point] = value;
    ++version_;
  }

 private:
  std::uint64_t version_ = 0;
  Grid<Value> values_;
};

template <class Any>
concept LevelGrid = requires(Any grid) { grid.set(Point{}, *grid.values().begin()); };

}  // namespace warren::game
