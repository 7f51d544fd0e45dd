#include "game/state/hash.hpp"

#include <ranges>
#include <type_traits>

#include <boost/pfr/core.hpp>

#include "core/text.hpp"
#include "game/state/plain.hpp"

namespace warren {
namespace {

// Spells out state as bytes that do not depend on the machine. A struct's declaration is the one
// list of its fields, so a new field cannot be forgotten here.
class Spelling {
 public:
  [[nodiscard]] std::string_view bytes() const { return {bytes_.data(), size_}; }

  void add(Number auto value) {
    auto rest = static_cast<std::uint64_t>(value);
    for (; rest >= 0x80; rest >>= 7) add(static_cast<char>(rest | 0x80));
    add(static_cast<char>(rest));
  }

  // Whether a char is signed depends on the machine.
  void add(char value) {
    if (size_ == bytes_.size()) [[unlikely]]
      grow();
    bytes_[size_++] = value;
  }

  void add(const PlainStruct auto& value) {
    boost::pfr::for_each_field(value, [this](const auto& field) { this->add(field); });
  }

  void add(const std::ranges::range auto& values) {
    add(std::ranges::distance(values));
    for (const auto& value : values) add(value);
  }

  template <class First, class Second>
  void add(const std::pair<First, Second>& pair) {
    add(pair.first);
    add(pair.second);
  }

  template <class Value>
  void add(const std::optional<Value>& value) {
    add(value.has_value());
    if (value) add(*value);
  }

  template <class... Kinds>
  void add(const std::variant<Kinds...>& value) {
    add(value.index());
    std::visit([this](const auto& held) { this->add(held); }, value);
  }

  // Content is named by its key.
  template <class Kind>
  void add(const Kind* kind) {
    add(kind == nullptr ? std::string_view() : std::string_view(kind->key));
  }
  void add(const Content* /*content*/) {}

  void add(const Sight& sight) { add(sight.to_string()); }

  void add(const Rng& rng) {
    add(rng.key());
    add(rng.stream());
    add(rng.draws());
  }

 private:
  [[gnu::noinline]] void grow() { bytes_.resize(2 * size_ + 32'768); }

  std::string bytes_;
  std::size_t size_ = 0;
};

}  // namespace

std::string state_hash(const World& world) {
  Spelling spelling;
  spelling.add(world);
  const Key digest = derive_key("state", spelling.bytes());
  return to_hex(std::string(digest.begin(), digest.end()));
}

}  // namespace warren
