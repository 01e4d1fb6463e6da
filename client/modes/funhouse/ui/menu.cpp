#include "client/modes/funhouse/ui/menu.hpp"

#include "client/modes/funhouse/ui/choices.hpp"
#include "client/modes/funhouse/ui/keys.hpp"
#include "client/ui/form.hpp"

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
    : opponent_(
          index_of(haunters, settings.match.opponent, &OfferedOpponent::name, haunters.size())),
      rival_(index_of(rivals, settings.match.opponent, &OfferedOpponent::name, usual_rival)),
      maze_(
          index_of(offered_mazes, settings.match.cells, &client::OfferedSize::cells, usual_maze)) {
  cursor().focus().select("GO IN");
}

bool MazeMenu::is_duel() const { return opponent_ == haunters.size(); }

Page MazeMenu::page(const Context& /*context*/, const Settings& /*settings*/, const Style& style) {
  Page page = form_page(style, "FUNHOUSE", 44, 406);
  add_prose(page.backdrop, style,
            "A hall of mirrors, lit only where you stand. Your camera has one flash bulb. Take its "
            "picture before it finds you.",
            84, 14);
  add_key_list(page.backdrop, style, 146, maze_keys(style));
  add_rule(page, style, 222);
  const std::string_view about = is_duel() ? about_duels : haunters.at(opponent_).about;
  add_choice(
      page, style, "OPPONENT", 246,
      {opponent_, haunters.size() + 1,
       is_duel() ? "DUEL WITH A BOT" : "GRINNY, " + capitals(haunters.at(opponent_).name), about});
  if (is_duel()) {
    const OfferedOpponent& rival = rivals.at(rival_);
    add_choice(page, style, "BOT", 280, {rival_, rivals.size(), capitals(rival.name), rival.about});
  }
  const client::OfferedSize& maze = offered_mazes.at(maze_);
  add_choice(page, style, "MAZE", is_duel() ? 314 : 280,
             {maze_, offered_mazes.size(), maze.label, maze.about});
  for (Widget& choice : page.widgets) choice.on_edit = [this](Turn& turn) { remember(turn); };

  const auto go_in = [](Turn& turn) {
    order(Command::begin, funhouse_name)(turn);
    turn.requests.match = turn.settings.match;
  };
  add_button(page, style, "GO IN", 364, go_in, about);
  page.on_back = closing();
  add_links(page, style, {{"BACK", page.on_back}}, 456);
  return page;
}

void MazeMenu::remember(Turn& turn) const {
  const OfferedOpponent& opponent = is_duel() ? rivals.at(rival_) : haunters.at(opponent_);
  turn.settings.match = {std::string(opponent.name), offered_mazes.at(maze_).cells};
}

}  // namespace nightshift::ui
