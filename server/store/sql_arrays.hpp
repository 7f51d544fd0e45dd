// Lists that PostgreSQL takes as bound values. With them one statement serves many worlds, where a
// round trip for each would be the limit of a cluster.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace warren::store {

// Bind text(), and cast it to an array of integers.
class NumberArray {
 public:
  void add(std::int64_t number) {
    text_.pop_back();
    if (text_.size() > 1) text_ += ',';
    text_ += std::to_string(number) + '}';
  }
  [[nodiscard]] std::string_view text() const { return text_; }

 private:
  std::string text_ = "{}";
};

// The blobs lie end to end in `bytes`. Take each out with substring(bytes FROM start FOR size).
struct BlobArray {
  void add(std::string_view blob) {
    starts.add(std::ssize(bytes) + 1);
    sizes.add(std::ssize(blob));
    bytes += blob;
  }

  NumberArray starts;
  NumberArray sizes;
  std::string bytes;
};

}  // namespace warren::store
