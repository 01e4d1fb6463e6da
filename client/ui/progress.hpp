// What the player has achieved, on any server: the shifts that they have escaped, how quickly, and
// the endings that they have seen.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include <set>
#include "shared/world/ticks.hpp"

namespace nightshift::ui {

struct Progress {
  // By shift. An escape under rules that the player has changed counts, but sets no time.
  std::map<std::uint32_t, std::optional<Ticks>> escapes;
  std::map<std::uint32_t, std::string> footage;  // the piece that each escape has earned
  std::set<std::string> endings;                 // of the campaign, by the names of their footage

  void add_escape(std::uint32_t shift, std::optional<Ticks> time, const std::string& piece = "") {
    if (!piece.empty()) footage[shift] = piece;
    std::optional<Ticks>& best = escapes[shift];
    if (time && (!best || *time < *best)) best = time;
  }

  std::optional<Ticks> best_time(std::uint32_t shift) const {
    const auto found = escapes.find(shift);
    return found == escapes.end() ? std::nullopt : found->second;
  }

  // The first shift that has not been escaped.
  std::uint32_t next_shift() const {
    std::uint32_t shift = 1;
    while (escapes.contains(shift)) ++shift;
    return shift;
  }

  bool operator==(const Progress&) const = default;
};

inline const Progress no_progress;

}  // namespace nightshift::ui
