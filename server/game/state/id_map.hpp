// A sorted map for a few dozen large values that are iterated over far more often than they change.
// Like std::map it never moves a value. Unlike std::map, an insert or erase invalidates all
// iterators.
#pragma once

#include <algorithm>
#include <iterator>
#include <memory>
#include <stdexcept>
#include <utility>
#include <vector>

namespace warren::game {

template <class Id, class Value>
class IdMap {
 public:
  using value_type = std::pair<const Id, Value>;

  template <class Entry>
  class Iterator {
   public:
    using value_type = std::remove_const_t<Entry>;
    using difference_type = std::ptrdiff_t;

    Iterator() = default;
    explicit Iterator(const std::unique_ptr<value_type>* slot) : slot_(slot) {}

    Entry& operator*() const { return **slot_; }
    Entry* operator->() const { return slot_->get(); }
    Iterator& operator++() { return *this = Iterator(slot_ + 1); }
    Iterator operator++(int) { return Iterator(slot_++); }
    friend bool operator==(Iterator, Iterator) = default;

   private:
    const std::unique_ptr<value_type>* slot_ = nullptr;
  };

  IdMap() = default;
  IdMap(const IdMap& other) {
    for (const value_type& entry : other) insert(end(), entry);
  }
  IdMap(IdMap&&) noexcept = default;
  IdMap& operator=(const IdMap& other) {
    *this = IdMap(other);
    return *this;
  }
  IdMap& operator=(IdMap&&) noexcept = default;
  ~IdMap() = default;

  Iterator<value_type> begin() { return Iterator<value_type>(entries_.data()); }
  Iterator<value_type> end() { return Iterator<value_type>(entries_.data() + size()); }
  [[nodiscard]] auto begin() const { return Iterator<const value_type>(entries_.data()); }
  [[nodiscard]] auto end() const { return Iterator<const value_type>(entries_.data() + size()); }
  [[nodiscard]] std::size_t size() const { return entries_.size(); }

  [[nodiscard]] bool contains(Id id) const { return std::ranges::binary_search(ids_, id); }
  // at() and erase() throw std::out_of_range if the id is not in the map.
  Value& at(Id id) { return entries_[index_of_id(id)]->second; }
  [[nodiscard]] const Value& at(Id id) const { return entries_[index_of_id(id)]->second; }
  void erase(Id id) {
    const std::ptrdiff_t index = index_of_id(id);
    ids_.erase(ids_.begin() + index);
    entries_.erase(entries_.begin() + index);
  }

  // Returns the value stored under the entry's id. As with std::map, an id that is already present
  // keeps its value. The hint is ignored.
  Value& insert(Iterator<value_type> /*hint*/, value_type entry) {
    const std::ptrdiff_t index = std::ranges::lower_bound(ids_, entry.first) - ids_.begin();
    if (!contains(entry.first)) {
      ids_.insert(ids_.begin() + index, entry.first);
      entries_.insert(entries_.begin() + index, std::make_unique<value_type>(std::move(entry)));
    }
    return entries_[index]->second;
  }

 private:
  [[nodiscard]] std::ptrdiff_t index_of_id(Id id) const {
    const auto found = std::ranges::lower_bound(ids_, id);
    if (found == ids_.end() || *found != id)
      throw std::out_of_range("an id that is not in the map");
    return found - ids_.begin();
  }

  std::vector<Id> ids_;
  std::vector<std::unique_ptr<value_type>> entries_;
};

}  // namespace warren::game
