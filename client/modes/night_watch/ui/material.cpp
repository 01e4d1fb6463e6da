#include "client/modes/night_watch/ui/material.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "client/modes/night_watch/ui/rows.hpp"
#include "shared/footage/showing.hpp"
#include "shared/modes/night_watch/kinds.hpp"

namespace nightshift::ui {

Material::Material(const View& view, const Progress* progress)
    : view_(view), progress_(progress), offers_(view.interactions) {
  for (const Panel& panel : view.panels) {
    if (panel.kind != panel_kind::slots && panel.kind != panel_kind::pager &&
        panel.kind != panel_kind::footage) {
      panels_.push_back(&panel);
    }
  }
  for (const std::string_view kind :
       {interaction_kind::pause, interaction_kind::resume, interaction_kind::sandbox,
        interaction_kind::apply, interaction_kind::drop}) {
    take_offers(kind);
  }
}

const Panel* Material::take_panel(std::string_view kind) {
  const auto found = std::ranges::find(panels_, kind, &Panel::kind);
  if (found == panels_.end()) return nullptr;
  const Panel* panel = *found;
  panels_.erase(found);
  return panel;
}

const Panel* Material::take_any_panel() {
  return panels_.empty() ? nullptr : take_panel(panels_.front()->kind);
}

std::vector<Interaction> Material::take_offers(std::string_view kind) {
  const auto matches = [&](const Interaction& offer) { return offer.kind == kind; };
  std::vector<Interaction> taken;
  std::ranges::copy_if(offers_, std::back_inserter(taken), matches);
  std::erase_if(offers_, matches);
  return taken;
}

std::optional<Interaction> Material::take_offer(std::string_view kind) {
  const auto found = std::ranges::find(offers_, kind, &Interaction::kind);
  if (found == offers_.end()) return std::nullopt;
  Interaction offer = std::move(*found);
  offers_.erase(found);
  return offer;
}

void Material::add_other_panels(Rows& rows, const Ink& ink, float width) {
  for (const Panel* panel : std::exchange(panels_, {})) {
    add_gap(rows, ink.leading());
    add_rows(rows, panel_rows(panel, ink, width));
  }
}

std::vector<Interaction> Material::take_other_offers() { return std::exchange(offers_, {}); }

}  // namespace nightshift::ui
