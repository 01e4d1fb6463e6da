// Works a bot's screens: reads them at a person's pace, and clicks their buttons.
#pragma once

#include <bitset>
#include <set>

#include "tools/lab/modes/night_watch/bots/inspection.hpp"

namespace nightshift::lab::patrol {

class Menus {
 public:
  Menus(bots::Temper temper, Random random) : temper_(temper), random_(random) {}

  // For a view with a screen open. The bot asks for nothing until it has read the new text.
  std::optional<Interaction> work(const Glance& glance);

  // Whether the bot needs the computer for something that no objective lists.
  bool wants_computer(const Glance& glance) const;

  // Notes who is a husk, and what a look into a heart has shown.
  void watch_cast(const View& view, std::span<const Event> events);
  // A member that the bot suspects, unless it suspects only one.
  std::optional<std::size_t> suspect() const;

 private:
  Ticks read(const View& view);
  const Interaction* choose(const Glance& glance);
  const Interaction* use_computer(const Glance& glance);
  const Interaction* shop(const Glance& glance, const Panel& page);
  const Interaction* accuse(const View& view, const Panel& page);
  bool wants_survey(const Glance& glance) const;
  const Interaction* survey(const View& view);
  std::string_view ware_wanted(const Glance& glance) const;  // an item's kind, or empty

  bots::Temper temper_;
  Random random_;
  Ticks ready_at_{0};
  Ticks worked_at_{0};
  std::set<std::string> read_;  // the lines that take no more time to read
  Inspection inspection_;
  std::int32_t mail_hour_ = -1;  // the last hour in which the bot used the computer
  std::size_t cameras_tried_ = 0;
  std::bitset<cast_size> cleared_;
  // The hour in which the bot last went through the cameras, and how far it has got.
  std::int32_t surveyed_at_ = -1;
  std::size_t surveyed_ = 0;
  bool new_clue_ = false;
  bool named_ = false;
  std::int32_t shopped_at_ = -1;  // by the clock
};

}  // namespace nightshift::lab::patrol
