#include "client/ui/host_menu.hpp"

#include <array>

#include "client/ui/form.hpp"

namespace nightshift::ui {
namespace {

struct SpectatorChoice {
  std::string_view label;
  std::string_view help;
  client::SpectatorLimits limits;
};

constexpr std::array spectator_choices{
    SpectatorChoice{
        "EVERYTHING",
        "Spectators see it all as it happens, and could tell a player where the danger is.",
        {}},
    SpectatorChoice{"EVERYTHING, 10 S LATE",
                    "Spectators see it all, too late to give anyone away.",
                    {.delay = std::chrono::seconds(10)}},
    SpectatorChoice{"WHAT PLAYERS SEE",
                    "Spectators see only what one of the players could.",
                    {.players_view = true}},
};

// Duels are delayed by default, because a live spectator could tell one player where the other is.
constexpr std::size_t duel_spectators = 1;
static_assert(spectator_choices[duel_spectators].limits.delay > Ticks(0));

// The line under the row stays on show, since a host who misses this choice waits for nobody.
void add_reach_row(Page& page, const Style& style, std::size_t& reach, float y) {
  const bool open = reach > 0;
  add_choice(page, style, "OPEN TO", y,
             open ? Selection{reach, 2, "OTHER MACHINES",
                              "Anyone who can reach this machine can connect, until you leave the "
                              "shift. The connection is encrypted."}
                  : Selection{reach, 2, "THIS MACHINE ONLY",
                              "Only other windows on this machine can join."});
  page.backdrop.labels.push_back(
      centred(style,
              open ? "Friends on your network will find you under JOIN A SHIFT."
                   : "For friends on your network, set this to OTHER MACHINES.",
              y + 34, 13, open ? style.colours.green : style.colours.amber));
}

}  // namespace

Page HostMenu::page(const Context& /*context*/, const Settings& /*settings*/, const Style& style) {
  Page page = form_page(style, server_.empty() ? "HOST A SHIFT" : "NEW SHIFT", 52, 394);
  const client::MatchOffer* match = mode().match;
  add_rule(page, style, 88);
  constexpr float pitch = 38;
  float y = 118;
  add_choice(page, style, "MODE", y,
             {choices_.mode, client::client_modes().size(), capitals(mode().name),
              match != nullptr ? match->about_duel : mode().about})
      .on_edit = [this](Turn&) {
    if (!choices_.spectators_chosen)
      choices_.spectators = mode().match != nullptr ? duel_spectators : 0;
  };
  add_field(page, style, "PASSWORD", y += pitch, password_, "none",
            "If you set one, it is needed to join and to watch. It is never saved.");
  const SpectatorChoice& spectators = spectator_choices.at(choices_.spectators);
  add_choice(page, style, "SPECTATORS SEE", y += pitch,
             {choices_.spectators, spectator_choices.size(), spectators.label, spectators.help})
      .on_edit = [this](Turn&) { choices_.spectators_chosen = true; };
  if (server_.empty()) add_reach_row(page, style, choices_.reach, y + pitch);
  add_button(
      page, style, mode().campaign ? "CHOOSE A GAME" : "OPEN THE LOBBY", 344,
      [this](Turn& turn) { host(turn); },
      mode().campaign ? "This mode is for one player. The others can only watch."
                      : "Wait there for the others. You can change the game there too.");
  page.on_back = closing();
  add_links(page, style, {{"BACK", page.on_back}}, 450);
  return page;
}

void HostMenu::host(Turn& turn) const {
  turn.requests.command = mode().campaign ? Command::book_campaign : Command::book;
  turn.requests.mode = mode().name;
  turn.requests.join_request = {.server = server_,
                                .open = server_.empty() && choices_.reach > 0,
                                .password = password_.text()};
  // Otherwise the server's choice follows the mode, as it is changed in the lobby.
  if (choices_.spectators_chosen)
    turn.requests.join_request.limits = spectator_choices.at(choices_.spectators).limits;
  if (mode().sites != nullptr) turn.requests.site = turn.settings.site;
  if (const client::MatchOffer* match = mode().match)
    turn.requests.match = {std::string(match->human_opponent),
                           match->sizes[match->usual_size].cells};
}

}  // namespace nightshift::ui
