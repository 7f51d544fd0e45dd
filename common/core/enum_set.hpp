// A set of the values of a small enumeration, kept as the bits of one number.
#pragma once

#include <cstdint>
#include <initializer_list>

namespace warren {

// Every value of `Enum` must be below 32.
template <class Enum>
class EnumSet {
 public:
  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<Enum> values) {
    for (const Enum value : values) insert(value);
  }

  // The value N is the bit 1 << N. Bits that stand for no value are kept, and mean nothing.
  [[nodiscard]] static constexpr EnumSet from_bits(std::uint32_t bits) {
    EnumSet set;
    set.bits_ = bits;
    return set;
  }
  [[nodiscard]] constexpr std::uint32_t bits() const { return bits_; }

  [[nodiscard]] constexpr bool contains(Enum value) const { return (bits_ & bit(value)) != 0; }
  [[nodiscard]] constexpr bool overlaps(EnumSet other) const { return (bits_ & other.bits_) != 0; }
  [[nodiscard]] constexpr bool includes(EnumSet other) const { return (other.bits_ & ~bits_) == 0; }
  constexpr void insert(Enum value) { bits_ |= bit(value); }
  constexpr void insert_if(bool applies, Enum value) {
    if (applies) insert(value);
  }

  friend bool operator==(const EnumSet&, const EnumSet&) = default;

 private:
  static constexpr std::uint32_t bit(Enum value) { return 1U << static_cast<unsigned>(value); }

  std::uint32_t bits_ = 0;
};

}  // namespace warren
