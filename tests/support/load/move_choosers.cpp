#include "support/load/move_choosers.hpp"

#include <random>

#include "bot/bot.hpp"
#include "wire/diff.hpp"

namespace warren::load {
namespace {

// Keeps only the terrain and the hero's square, which is cheaper than keeping a whole view.
class Walker : public MoveChooser {
 public:
  explicit Walker(unsigned seed) : rng_(seed + 1) {}

  void on_update(const v1::Update& update) override {
    const v1::ViewDiff& diff = update.diff();
    if (update.keyframe()) ground_ = {};
    for (const v1::Squares& run : diff.squares()) {
      for (std::uint32_t square = run.first(); square < run.first() + run.count(); ++square)
        ground_[static_cast<int>(square)] = static_cast<Terrain>(run.terrain());
    }
    const Point was = here_;
    for (const std::uint32_t number : diff.steps()) {
      if (const auto [from, way] = wire::read_step(number); from == was) here_ = from + way;
    }
    for (const v1::Thing& thing : diff.things()) {
      if (thing.kind() == v1::Thing::SELF) here_ = point_at(static_cast<int>(thing.square()));
    }
  }

  Action choose() override {
    if (std::exchange(was_refused_, false) || rng_() % 5 == 0 || !is_open(heading_)) {
      std::vector<Direction> ways;
      std::ranges::copy_if(all_directions, std::back_inserter(ways),
                           [this](Direction way) { return is_open(way); });
      if (ways.empty()) return Search{};
      heading_ = ways[rng_() % ways.size()];
    }
    return Move{heading_};
  }

  void on_refusal() override { was_refused_ = true; }

 private:
  [[nodiscard]] bool is_open(Direction way) const {
    if (!on_map(here_ + way)) return false;
    const Terrain next = ground_[here_ + way];
    return (is_ground(next) || next == Terrain::closed_door) &&
           !cuts_door_corner(ground_[here_], way, next);
  }

  std::minstd_rand rng_;
  Point here_;
  Direction heading_ = Direction::e;
  bool was_refused_ = false;
  Grid<Terrain> ground_;
};

class BotChooser : public MoveChooser {
 public:
  void on_update(const v1::Update& update) override {
    if (update.keyframe()) view_ = {};
    view_ = wire::patch(std::move(view_), update.diff());
  }
  Action choose() override { return bot_.choose(view_).value_or(Search{}); }
  void on_refusal() override { bot_.on_refusal(); }

 private:
  View view_;
  bot::Bot bot_;
};

}  // namespace

std::unique_ptr<MoveChooser> make_move_chooser(PlayStyle style, unsigned seed) {
  if (style == PlayStyle::bot) return std::make_unique<BotChooser>();
  return std::make_unique<Walker>(seed);
}

}  // namespace warren::load
