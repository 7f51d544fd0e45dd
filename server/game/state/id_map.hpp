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

#include "core/prefetch_list.hpp"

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

  [[nodiscard]] bool contains(Id id) const { return has_at(count_below(id), id); }
  // at(), place_of() and erase() throw std::out_of_range if the id is not in the map.
  Value& at(Id id) { return at_place(place_of(id)); }
  [[nodiscard]] const Value& at(Id id) const { return at_place(place_of(id)); }
  // An entry's place is the number of entries before it.
  [[nodiscard]] std::ptrdiff_t place_of(Id id) const {
    const std::ptrdiff_t place = count_below(id);
    if (!has_at(place, id)) throw std::out_of_range("an id that is not in the map");
    return place;
  }
  Value& at_place(std::ptrdiff_t place) { return entries_[place]->second; }
  [[nodiscard]] const Value& at_place(std::ptrdiff_t place) const {
    return entries_[place]->second;
  }
  void erase(Id id) {
    const std::ptrdiff_t index = place_of(id);
    ids_.erase(ids_.begin() + index);
    entries_.erase(entries_.begin() + index);
  }

  // Returns the value stored under the entry's id. As with std::map, an id that is already present
  // keeps its value. The hint is ignored.
  Value& insert(Iterator<value_type> /*hint*/, value_type entry) {
    const std::ptrdiff_t index = count_below(entry.first);
    if (!contains(entry.first)) {
      ids_.insert(ids_.begin() + index, entry.first);
      entries_.insert(entries_.begin() + index, std::make_unique<value_type>(std::move(entry)));
    }
    return entries_[index]->second;
  }

  void list_tables(PrefetchList& list) const {
    list.add_elements(ids_);
    list.add_elements(entries_);
  }

 private:
  // A binary search whose loop has no branch for the processor to guess.
  [[nodiscard]] std::ptrdiff_t count_below(Id id) const {
    if (ids_.empty()) return 0;
    std::ptrdiff_t first = 0;
    for (std::ptrdiff_t left = std::ssize(ids_); left > 1; left -= left / 2)
      first += ids_[first + left / 2 - 1] < id ? left / 2 : 0;
    return first + (ids_[first] < id ? 1 : 0);
  }

  [[nodiscard]] bool has_at(std::ptrdiff_t place, Id id) const {
    return place < std::ssize(ids_) && ids_[place] == id;
  }

  std::vector<Id> ids_;
  std::vector<std::unique_ptr<value_type>> entries_;
};

}  // namespace warren::game
