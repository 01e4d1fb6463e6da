// The panels and offers of a view that have yet to be laid out. A layout takes the parts that it
// knows and shows the rest as plain rows, so that anything a server adds still appears.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "client/modes/night_watch/ui/ink.hpp"
#include "client/ui/page.hpp"
#include "client/ui/progress.hpp"

namespace nightshift::ui {

class Material {
 public:
  // Panels and offers that belong to the HUD or the menu are left out from the start.
  Material(const View& view, const Progress* progress);

  const View& view() const { return view_; }
  // Null for a spectator.
  const Progress* progress() const { return progress_; }

  const Panel* take_panel(std::string_view kind);
  const Panel* take_any_panel();
  std::vector<Interaction> take_offers(std::string_view kind);
  std::optional<Interaction> take_offer(std::string_view kind);

  void add_other_panels(Rows& rows, const Ink& ink, float width);
  std::vector<Interaction> take_other_offers();

 private:
  const View& view_;
  const Progress* progress_;
  std::vector<const Panel*> panels_;
  std::vector<Interaction> offers_;
};

}  // namespace nightshift::ui
