#include "client/modes/night_watch/mode.hpp"

#include "client/modes/night_watch/audio/audio.hpp"
#include "client/modes/night_watch/figure/models.hpp"
#include "client/modes/night_watch/scene/night_watch_scene.hpp"
#include "client/modes/night_watch/scene/puppets.hpp"
#include "client/modes/night_watch/sounds.hpp"
#include "client/modes/night_watch/ui/night_watch_ui.hpp"

namespace nightshift::client {
namespace {

std::vector<figure::Figure> the_cast() {
  std::vector<figure::Figure> figures;
  figures.reserve(cast_size + 1);
  for (std::uint32_t look = 0; look < cast_size; ++look)
    figures.push_back({.kind = &figure::cast_model, .look = look});
  figures.push_back({.kind = &figure::grin_model});
  return figures;
}

}  // namespace

constexpr ClientMode night_watch_client{
    .name = night_watch_name,
    .button = "NIGHT WATCH",
    .about = "Five nights. Tend the cast, vet the crew, and name what wears one.",
    .campaign = true,
    .dressed_for =
        [](const View& view) {
          return static_cast<std::uint32_t>(reading_of(view, gauge_kind::night));
        },
    .bodies = &scene::night_bodies,
    .make_scene = scene::make_night_scene,
    .expected_figures = the_cast,
    .puppets = scene::night_watch_puppets,
    .sounds = audio::table::night_sounds,
    .make_audio = audio::make_night_audio,
    .ui = &ui::night_watch_ui};

}  // namespace nightshift::client
