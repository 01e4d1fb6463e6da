// What the player has achieved, on any server: the shifts that they have escaped, how quickly, the
// endings that they have seen, and their record at each site.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "shared/world/ticks.hpp"

namespace nightshift::ui {

// The names of a site and a difficulty.
using SiteKey = std::pair<std::string, std::string>;

struct SiteRecord {
  std::optional<Ticks> time;  // of the quickest escape
  std::uint32_t tapes = 0;    // the most in any game

  bool operator==(const SiteRecord&) const = default;
};

struct Progress {
  // By shift. An escape with bots, or under rules that the player has changed, counts but sets no
  // time.
  std::map<std::uint32_t, std::optional<Ticks>> escapes;
  std::map<std::uint32_t, std::string> footage;  // the piece that each escape has earned
  std::set<std::string> endings;                 // of the campaign, by the names of their footage
  std::map<SiteKey, SiteRecord> records;
  bool lesson_learnt = false;

  void add_record(const SiteKey& site, const SiteRecord& game) {
    SiteRecord& best = records[site];
    if (game.time && (!best.time || *game.time < *best.time)) best.time = game.time;
    best.tapes = std::max(best.tapes, game.tapes);
  }

  SiteRecord record_at(const SiteKey& site) const {
    const auto found = records.find(site);
    return found == records.end() ? SiteRecord() : found->second;
  }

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
