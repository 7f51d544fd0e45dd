// Chooses a virtual player's moves from the updates that the player receives.
#pragma once

#include <memory>
#include <optional>

#include "core/action.hpp"
#include "warren/v1/view.pb.h"

namespace warren::load {

class MoveChooser {
 public:
  virtual ~MoveChooser() = default;
  virtual void on_update(const v1::Update& update) = 0;
  [[nodiscard]] virtual Action choose() = 0;
  virtual void on_refusal() = 0;
};

enum class PlayStyle : std::uint8_t {
  // Stays on its level, walks mostly straight on over open ground, and hits whatever is in the way.
  // The benchmarks play NetHack and Crawl in this way too.
  walker,
  // A walker who sends each move as it falls due, without waiting for the last one's answer.
  hasty_walker,
  bot,  // Plays as `warren bot` does, which takes far more CPU time.
};

[[nodiscard]] std::unique_ptr<MoveChooser> make_move_chooser(PlayStyle style, unsigned seed);

}  // namespace warren::load
