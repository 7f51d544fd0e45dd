#include "store/spill_file.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <tuple>
#include <utility>

#include <fcntl.h>
#include <unistd.h>

namespace warren::store {
namespace {

// There are four sizes of slot to each doubling, so that freed slots are soon used again.
std::uint64_t slot_size_for(std::uint32_t bytes) {
  const std::uint64_t step = std::max(std::bit_floor(bytes) / 4, 256U);
  return (bytes + step - 1) / step * step;
}

// A disk that fails to write a page later reads back something else, which must not get into a
// snapshot.
std::uint32_t spill_checksum(std::string_view bytes) {
  return static_cast<std::uint32_t>(std::hash<std::string_view>()(bytes));
}

// Returns -1 on failure.
int make_unnamed_file(const std::filesystem::path& folder) {
  std::string path = folder / "spill-XXXXXX";
  const int descriptor = ::mkostemp(path.data(), O_CLOEXEC);
  if (descriptor >= 0) ::unlink(path.c_str());
  return descriptor;
}

}  // namespace

SpillFile::~SpillFile() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

std::optional<SpillArea::Extent> SpillFile::write(std::string_view bytes) {
  if (!std::in_range<std::uint32_t>(bytes.size())) return std::nullopt;
  const auto size = static_cast<std::uint32_t>(bytes.size());
  const std::optional<std::uint64_t> offset = allocate_slot(size);
  if (!offset) return std::nullopt;
  const Extent extent{*offset, size, spill_checksum(bytes)};
  if (std::cmp_equal(::pwrite(descriptor_, bytes.data(), size, static_cast<off_t>(*offset)), size))
    return extent;
  release(extent);
  return std::nullopt;
}

void SpillFile::append_to(std::string& text, const Extent& extent) const {
  text.resize(text.size() + extent.size);
  char* const bytes = text.data() + (text.size() - extent.size);
  const ssize_t count = ::pread(descriptor_, bytes, extent.size, static_cast<off_t>(extent.offset));
  if (std::cmp_not_equal(count, extent.size) ||
      spill_checksum({bytes, extent.size}) != extent.checksum)
    throw std::runtime_error("the disk has lost what was written to " + folder_.string());
}

void SpillFile::release(const Extent& extent) {
  const std::scoped_lock lock(mutex_);
  free_offsets_by_size_[slot_size_for(extent.size)].push_back(extent.offset);
  if (--slots_in_use_ > 0) return;
  free_offsets_by_size_.clear();
  end_ = 0;
  std::ignore = ::ftruncate(descriptor_, 0);
}

std::optional<std::uint64_t> SpillFile::allocate_slot(std::uint32_t bytes) {
  const std::scoped_lock lock(mutex_);
  if (descriptor_ < 0) descriptor_ = make_unnamed_file(folder_);
  if (descriptor_ < 0) return std::nullopt;
  const std::uint64_t size = slot_size_for(bytes);
  std::vector<std::uint64_t>& free = free_offsets_by_size_[size];
  if (free.empty() && !may_grow()) return std::nullopt;
  ++slots_in_use_;
  if (free.empty()) return std::exchange(end_, end_ + size);
  const std::uint64_t offset = free.back();
  free.pop_back();
  return offset;
}

bool SpillFile::may_grow() const {
  std::error_code unknown;
  return std::filesystem::space(folder_, unknown).available >= min_free_bytes_;
}

}  // namespace warren::store
