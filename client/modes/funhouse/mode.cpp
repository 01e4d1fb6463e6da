#include "client/modes/funhouse/mode.hpp"

#include "client/modes/funhouse/audio/ambience.hpp"
#include "client/modes/funhouse/render/maze_pass.hpp"
#include "client/modes/funhouse/scene/maze_builder.hpp"
#include "client/modes/funhouse/sounds.hpp"
#include "client/modes/funhouse/ui/choices.hpp"
#include "client/modes/funhouse/ui/funhouse_ui.hpp"
#include "shared/modes/funhouse/choices.hpp"

namespace nightshift::client {
namespace {

constexpr MatchOffer offer{.opponents = opponent_names,
                           .human_opponent = opponent_kind::player,
                           .check_opponent = check_opponent,
                           .parse_size = parse_maze_size,
                           .sizes = ui::offered_mazes,
                           .usual_size = ui::usual_maze,
                           .about_duel =
                               "A duel for two in a dark hall of mirrors, with one flash bulb "
                               "each. The first to win three rounds wins."};

}  // namespace

constexpr ClientMode funhouse_client{
    .name = funhouse_name,
    .button = "FUNHOUSE",
    .about = "A dark hall of mirrors, and a camera with one flash bulb.",
    .match = &offer,
    .holds_camera = true,
    .is_between_rounds = has_verdict,
    .bodies = &scene::maze_bodies,
    .make_scene = []() -> std::unique_ptr<scene::ModeScene> {
      return std::make_unique<scene::MazeBuilder>();
    },
    .make_level_pass = [](render::FigurePass& figures) -> std::unique_ptr<render::LevelPass> {
      return std::make_unique<render::MazePass>(figures);
    },
    .sounds = audio::table::maze_sounds,
    .make_audio = [](const Level&) -> std::unique_ptr<audio::ModeAudio> {
      return std::make_unique<audio::MazeAudio>();
    },
    .ui = &ui::funhouse_ui};

}  // namespace nightshift::client
