#include "client/modes/funhouse/ui/menu.hpp"

#include "client/modes/funhouse/ui/choices.hpp"
#include "client/modes/funhouse/ui/keys.hpp"
#include "client/ui/form_builder.hpp"

namespace nightshift::ui {
namespace {

constexpr std::string_view about_duels =
    "One bulb each, and the first to win three rounds. If you both miss, Grinny comes in.";

template <typename Items, typename Value, typename Field>
std::size_t index_of(const Items& items, const Value& value, Field field, std::size_t otherwise) {
  const auto found = std::ranges::find(items, value, field);
  return found == items.end() ? otherwise : static_cast<std::size_t>(found - items.begin());
}

}  // namespace

MazeMenu::MazeMenu(const Settings& settings)
    : FormMenu(Control::new_game),
      opponent_(
          index_of(haunters, settings.match.opponent, &OfferedOpponent::name, haunters.size())),
      rival_(index_of(rivals, settings.match.opponent, &OfferedOpponent::name, usual_rival)),
      maze_(
          index_of(offered_mazes, settings.match.cells, &client::OfferedSize::cells, usual_maze)) {}

bool MazeMenu::is_duel() const { return opponent_ == haunters.size(); }

Form MazeMenu::form(const Context& /*context*/, const Style& style) const {
  FormBuilder builder(style, "FUNHOUSE", 44, 406);
  builder.say(
      "A hall of mirrors, lit only where you stand. Your camera has one flash bulb. Take its "
      "picture before it finds you.",
      84);
  builder.rule(222);
  const std::string_view about = is_duel() ? about_duels : haunters.at(opponent_).about;
  builder.row(Control::opponent, WidgetKind::choice, 246, "OPPONENT",
              is_duel() ? "DUEL WITH A BOT" : "GRINNY, " + capitals(haunters.at(opponent_).name),
              about);
  if (is_duel()) {
    const OfferedOpponent& rival = rivals.at(rival_);
    builder.row(Control::rival, WidgetKind::choice, 280, "BOT", capitals(rival.name), rival.about);
  }
  const client::OfferedSize& maze = offered_mazes.at(maze_);
  builder.row(Control::maze, WidgetKind::choice, is_duel() ? 314 : 280, "MAZE", maze.label,
              maze.about);
  builder.button(Control::new_game, 364, "GO IN", about);
  builder.discreet(Control::back, {0, 456}, "BACK", "");
  Form form = builder.finish();
  add_maze_keys(form.backdrop, style, 146);
  return form;
}

void MazeMenu::note_edit(Turn& turn) {
  const OfferedOpponent& opponent = is_duel() ? rivals.at(rival_) : haunters.at(opponent_);
  turn.settings.match = {std::string(opponent.name), offered_mazes.at(maze_).cells};
}

void MazeMenu::choose(const Form& /*shown*/, const Widget& widget, Turn& turn) {
  if (widget.id.control == Control::back) return go_back(turn);
  if (widget.kind == WidgetKind::choice) return change(widget.id.control, 1, turn);
  turn.requests.sound = audio::MenuSound::choose;
  turn.requests.command = Command::begin;
  turn.requests.mode = funhouse_name;
  turn.requests.match = turn.settings.match;
}

void MazeMenu::change(Control control, int direction, Turn& turn) {
  if (control == Control::opponent) turn_round(opponent_, direction, haunters.size() + 1);
  if (control == Control::rival) turn_round(rival_, direction, rivals.size());
  if (control == Control::maze) turn_round(maze_, direction, offered_mazes.size());
  note_edit(turn);
  turn.requests.sound = audio::MenuSound::move;
}

void MazeMenu::go_back(Turn& turn) {
  turn.requests.sound = audio::MenuSound::back;
  close();
}

}  // namespace nightshift::ui
