// Bytes that are seldom read, and so may be moved out of memory until they are.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace warren {

// Somewhere other than memory to keep bytes. Any thread may use it.
class SpillArea {
 public:
  struct Extent {
    std::uint64_t offset = 0;
    std::uint32_t size = 0;
    std::uint32_t checksum = 0;
  };

  virtual ~SpillArea() = default;
  // Returns nothing if the bytes cannot be written, as on a full disk.
  [[nodiscard]] virtual std::optional<Extent> write(std::string_view bytes) = 0;
  // Throws unless it can append exactly what was written.
  virtual void append_to(std::string& text, const Extent& extent) const = 0;
  virtual void release(const Extent& extent) = 0;
};

// A copy is always in memory.
class SpillableBytes {
 public:
  SpillableBytes() = default;
  explicit SpillableBytes(std::string bytes) : bytes_(std::move(bytes)) {}
  SpillableBytes(const SpillableBytes& other) : bytes_(other.read()) {}
  SpillableBytes(SpillableBytes&&) noexcept = default;
  SpillableBytes& operator=(const SpillableBytes& other) { return *this = SpillableBytes(other); }
  SpillableBytes& operator=(SpillableBytes&& other) noexcept;
  ~SpillableBytes();

  [[nodiscard]] std::size_t size() const { return area_ ? extent_.size : bytes_.size(); }
  // These two throw if spilled bytes cannot be read back.
  [[nodiscard]] std::string read() const;
  void append_to(std::string& text) const;

  // Does nothing if the bytes are already spilled, or if the area cannot take them.
  void spill_to(const std::shared_ptr<SpillArea>& area);

 private:
  std::string bytes_;
  std::shared_ptr<SpillArea> area_;  // Null while the bytes are in memory.
  SpillArea::Extent extent_;
};

}  // namespace warren
