// The shelf: the footage that the player has earned, their replays and their records.
#pragma once

#include <cstddef>

#include "client/ui/menu.hpp"

namespace nightshift::ui {

class ShelfMenu final : public Menu {
 public:
  Screen screen() const override { return Screen::shelf; }
  Page page(const Context& context, const Settings& settings, const Style& style) override;

 private:
  void add_replays(Page& page, const Style& style, std::span<const KeptReplay> replays);

  std::size_t tab_ = 0;
  std::size_t list_page_ = 0;
};

}  // namespace nightshift::ui
