// ClientMode: everything the client knows about a game mode. Each folder beside this file defines
// one, and registry.cpp lists them. A field that a mode leaves unset gives the default behaviour.
#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "client/figure/figure.hpp"
#include "client/scene/puppet.hpp"
#include "client/scene/sound.hpp"
#include "shared/world/shifts.hpp"
#include "shared/world/view.hpp"

namespace nightshift::audio {
class ModeAudio;
}

namespace nightshift::render {
class FigurePass;
class LevelPass;
}  // namespace nightshift::render

namespace nightshift::scene {
struct BodyStyle;
class ModeScene;
}  // namespace nightshift::scene

namespace nightshift::ui {
struct ModeUi;
}

namespace nightshift::client {

struct OfferedSize {
  std::uint32_t cells;
  std::string_view label;
  std::string_view about;
};

// For a mode that is played in rounds against an opponent, in a maze of a chosen size.
struct MatchOffer {
  std::vector<std::string> (*opponents)();  // the first is the default
  std::string_view human_opponent;          // the name that asks for another player
  // These two throw BadInput.
  void (*check_opponent)(std::string_view name);
  std::uint32_t (*parse_size)(std::string_view cells);
  std::span<const OfferedSize> sizes;
  std::size_t usual_size = 0;  // an index into `sizes`
  std::string_view about_duel;

  std::vector<std::uint32_t> cell_counts() const {
    std::vector<std::uint32_t> counts(sizes.size());
    std::ranges::transform(sizes, counts.begin(), &OfferedSize::cells);
    return counts;
  }
};

struct OfferedSite {
  std::string_view name;  // as servers know it
  std::string_view about;
  std::span<const std::string_view> picture;  // as ui::add_site_picture() takes it
};

struct OfferedDifficulty {
  std::string_view name;
  std::string_view about;
};

// For a mode that has sites, difficulties and a lesson.
struct SiteOffer {
  std::span<const OfferedSite> sites;               // the first is the default
  std::span<const OfferedDifficulty> difficulties;  // from the easiest up
  std::size_t usual_difficulty = 0;
  bool (*ends_lesson)(const Event&);
};

struct ClientMode {
  std::string_view name;    // as servers know it
  std::string_view button;  // on the title
  std::string_view about;

  bool campaign = false;  // it is for one player, and is saved under a profile
  const MatchOffer* match = nullptr;
  const SiteOffer* sites = nullptr;
  std::uint32_t shifts = 1;   // escaping from one leads to the next
  bool holds_camera = false;  // players hold a camera instead of a flashlight
  bool has_hideouts = false;  // players can also creep, throw and hold their breath
  // The shift, or the night, for which the level is dressed.
  std::uint32_t (*dressed_for)(const View&) = shift_of;
  // Nobody can move between rounds.
  bool (*is_between_rounds)(const View&) = [](const View&) { return false; };

  // Any of the rest may be null.
  const scene::BodyStyle* bodies = nullptr;
  std::unique_ptr<scene::ModeScene> (*make_scene)() = nullptr;
  std::vector<figure::Figure> (*expected_figures)() =
      nullptr;  // their meshes are built ahead of time
  std::unique_ptr<render::LevelPass> (*make_level_pass)(render::FigurePass&) = nullptr;
  std::span<const scene::PuppetKind> puppets;  // its figures, for any footage to use
  std::span<const audio::Sound> sounds;
  std::unique_ptr<audio::ModeAudio> (*make_audio)(const Level&) = nullptr;
  const ui::ModeUi* ui = nullptr;
};

}  // namespace nightshift::client
