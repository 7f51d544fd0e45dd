// What a generated player makes of their updates.
#pragma once

#include <memory>
#include <optional>

#include "core/action.hpp"
#include "warren/v1/view.pb.h"

namespace warren::load {

class MoveChooser {
 public:
  virtual ~MoveChooser() = default;
  virtual void see(const v1::Update& update) = 0;
  [[nodiscard]] virtual Action choose() = 0;
  virtual void take_refusal() = 0;
};

enum class PlayStyle : std::uint8_t {
  // It stays on its level, walks mostly straight on over open ground, and hits whatever is in the
  // way. That is how the peers are played too.
  walker,
  bot,  // That of `warren bot`, which takes far longer to think.
};

[[nodiscard]] std::unique_ptr<MoveChooser> make_mind(PlayStyle wits, unsigned seed);

}  // namespace warren::load
