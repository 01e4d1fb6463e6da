// A cache that keeps each entry for as long as somebody keeps asking for it.
#pragma once

#include <algorithm>
#include <chrono>
#include <map>

namespace nightshift::lab::spectate {

using Clock = std::chrono::steady_clock;

inline constexpr std::size_t max_wanted = 32;
// Longer than a minute, because a browser lets a hidden tab ask only once a minute.
inline constexpr std::chrono::seconds wanted_for{90};

template <typename Key, typename Value>
class Wanted {
 public:
  // Null if it was never added, or has been forgotten.
  Value* find(const Key& key, Clock::time_point now) {
    const auto found = entries_.find(key);
    if (found == entries_.end()) return nullptr;
    found->second.asked = now;
    return &found->second.value;
  }

  // When the cache is full, the least recently used entry is evicted.
  Value& add(const Key& key, Value value, Clock::time_point now) {
    if (entries_.size() == max_wanted && !entries_.contains(key)) {
      entries_.erase(std::ranges::min_element(
          entries_, {}, [](const auto& entry) { return entry.second.asked; }));
    }
    return entries_.insert_or_assign(key, Entry{std::move(value), now}).first->second.value;
  }

  void forget_unwanted(Clock::time_point now) {
    std::erase_if(entries_,
                  [&](const auto& entry) { return now > entry.second.asked + wanted_for; });
  }

  template <typename Visit>
  void for_each(Visit visit) {
    for (auto& entry : entries_) visit(entry.first, entry.second.value);
  }

 private:
  struct Entry {
    Value value;
    Clock::time_point asked;
  };
  std::map<Key, Entry> entries_;
};

}  // namespace nightshift::lab::spectate
