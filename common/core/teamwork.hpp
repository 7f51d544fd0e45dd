// The parts of a view that only a hero in a party has. view.proto says what each field means.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace warren {

// Why a hero is out of play for a while. It is numbered as in view.proto.
enum class Plight : std::uint8_t { none, down, fallen, arriving };

struct Teamwork {
  Plight plight = Plight::none;
  int turns_left = 0;
  bool may_crawl = false;
  int rescues = 0;
  std::string sees_through;
  std::string shared_foe;
  std::string can_raise;
  int toll_percent = 0;

  friend bool operator==(const Teamwork&, const Teamwork&) = default;
};

struct ItemOffer {
  char letter = 'a';
  std::string description;

  friend bool operator==(const ItemOffer&, const ItemOffer&) = default;
};

inline constexpr std::size_t max_moments = 4;
inline constexpr std::size_t max_hero_results = 32;

// How one hero of a party did.
struct HeroResult {
  std::string name;
  std::string role;
  int level = 0;
  std::string cause;
  int score = 0;
  std::vector<std::string> moments;

  friend bool operator==(const HeroResult&, const HeroResult&) = default;
};

}  // namespace warren
