#include "service/seats/pass_penalty.hpp"

#include <algorithm>

namespace warren::service {
namespace {

constexpr std::uint32_t moves_to_be_forgiven = 20;
constexpr std::chrono::seconds first_penalty{15};
constexpr std::chrono::seconds max_penalty{600};
constexpr std::uint32_t max_counted_passes = 8;  // Enough to reach max_penalty.

}  // namespace

void PassPenalty::save(v1::Checkpoint::Seat& saved) const {
  if (passes_ == 0) return;
  v1::Checkpoint::Passes& passes = *saved.mutable_passes();
  passes.set_count(passes_);
  passes.set_moves(moves_since_pass_);
  if (held_until_) passes.set_held_until(to_unix_ms(*held_until_));
}

void PassPenalty::restore(const v1::Checkpoint::Passes& saved) {
  passes_ = std::min(saved.count(), max_counted_passes);
  moves_since_pass_ = saved.moves();
  if (saved.held_until() != 0) held_until_ = from_unix_ms(saved.held_until());
}

void PassPenalty::on_passed_over(Instant now) {
  moves_since_pass_ = 0;
  passes_ = std::min(passes_ + 1, max_counted_passes);
  if (passes_ > 1) held_until_ = now + std::min(max_penalty, first_penalty * (1 << (passes_ - 2)));
}

void PassPenalty::on_move() {
  if (passes_ > 0 && ++moves_since_pass_ >= moves_to_be_forgiven) *this = {};
}

void PassPenalty::shift_times_back(Duration by) {
  if (held_until_) *held_until_ -= by;
}

std::chrono::seconds PassPenalty::time_left(Instant now) const {
  if (!held_until_ || *held_until_ <= now) return {};
  return std::chrono::ceil<std::chrono::seconds>(*held_until_ - now);
}

}  // namespace warren::service
