// The player's settings. None of them changes a game that has begun.
#pragma once

#include <cstddef>
#include <string>

#include "client/audio/soundscape.hpp"
#include "client/audio/speech/status.hpp"
#include "client/modes/registry.hpp"
#include "client/net/listing.hpp"
#include "client/platform/window.hpp"
#include "client/render/renderer.hpp"
#include "client/scene/scene_builder.hpp"
#include "client/ui/bindings.hpp"

namespace nightshift::ui {

inline constexpr std::size_t max_address_bytes = 400;

inline client::MatchChoice usual_match() {
  const client::MatchOffer& offer = *client::match_mode().match;
  return {offer.opponents().front(), offer.sizes[offer.usual_size].cells};
}

inline client::SiteChoice usual_site() {
  const client::SiteOffer& offer = *client::sites_mode().sites;
  return {std::string(offer.sites.front().name),
          std::string(offer.difficulties[offer.usual_difficulty].name)};
}

struct Settings {
  float mouse_sensitivity = 1;
  bool invert_look = false;
  float turn_speed = 150;  // degrees a second, by key or by stick
  bool gamepad = true;
  Bindings bindings;

  platform::WindowOptions window;
  int frame_cap = 120;
  render::PictureOptions picture;

  scene::Comfort comfort;
  float text_size = 1;
  bool high_contrast = false;
  bool captions = false;
  bool network_readout = false;

  audio::SoundOptions sound;
  audio::MicrophoneOptions microphone;

  std::string name;    // what other players see
  std::string server;  // the address that was last connected to, as it was written

  std::string profile = "watchman";  // whose campaign was last played
  bool safe_room = false;            // the default for a new campaign

  client::MatchChoice match = usual_match();  // the last choice in the match menu
  client::SiteChoice site = usual_site();     // the last site and difficulty, with no lesson

  bool operator==(const Settings&) const = default;
};

}  // namespace nightshift::ui
