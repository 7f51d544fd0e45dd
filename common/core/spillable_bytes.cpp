#include "core/spillable_bytes.hpp"

namespace warren {

// The old bytes go to `other`, which releases them.
SpillableBytes& SpillableBytes::operator=(SpillableBytes&& other) noexcept {
  bytes_.swap(other.bytes_);
  area_.swap(other.area_);
  std::swap(extent_, other.extent_);
  return *this;
}

SpillableBytes::~SpillableBytes() {
  if (area_) area_->release(extent_);
}

std::string SpillableBytes::read() const {
  std::string text;
  append_to(text);
  return text;
}

void SpillableBytes::append_to(std::string& text) const {
  if (area_) return area_->append_to(text, extent_);
  text += bytes_;
}

void SpillableBytes::spill_to(const std::shared_ptr<SpillArea>& area) {
  if (bytes_.empty()) return;
  const std::optional<SpillArea::Extent> extent = area->write(bytes_);
  if (!extent) return;
  area_ = area;
  extent_ = *extent;
  bytes_.clear();
  bytes_.shrink_to_fit();
}

}  // namespace warren
