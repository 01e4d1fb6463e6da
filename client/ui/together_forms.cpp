#include "client/ui/together_forms.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <utility>

#include "client/modes/registry.hpp"
#include "client/ui/form_builder.hpp"
#include "client/ui/page.hpp"

namespace nightshift::ui {
namespace {

constexpr std::size_t games_on_sheet = 5;
constexpr float list_top = 166;
constexpr float entry_height = 30;
constexpr float watch_width = 110;

std::string_view progress_of(const client::ListedGame& game) {
  if (game.gathering) return "LOBBY";
  if (has_ended(game.phase)) return "OVER";
  return game.lockstep ? "BOTS" : "ON SHIFT";
}

std::string_view owner_of(const client::ListedGame& game) {
  return game.host.empty() ? game.session : game.host;
}

// Cut or padded to a column's width.
std::string column(std::string_view text, std::size_t width) {
  const std::string cut = shortened(text, width);
  return cut + std::string(width - count_characters(cut), ' ');
}

std::string about_watching(const client::ListedGame& game) {
  std::string about = fmt::format("Watch this shift. {} watching now.", game.spectators);
  if (game.limits.players_view) about += " You will see only what the players do.";
  if (game.limits.delay > Ticks(0)) {
    about += fmt::format(" It is shown {:.0f} s late.", to_seconds(game.limits.delay));
  }
  return about;
}

void add_game(FormBuilder& builder, const client::ListedGame& game, float top) {
  const std::uint32_t seats = seats_in(game);
  Widget& entry = builder.add(
      Control::join, WidgetKind::entry,
      {{builder.left(), top}, {form_width - watch_width, entry_height}},
      fmt::format("{} {} {}/{} {}", column(owner_of(game), 15), column(capitals(game.mode), 11),
                  std::min(game.players, seats), seats, column(progress_of(game), 8)),
      fmt::format("Join {}’s shift.{}", owner_of(game), game.locked ? " It has a password." : ""));
  if (seats == 1) entry.help = "It is for one player. " + about_watching(game);
  entry.id.entry = game.session;
  entry.locked = game.locked;
  const Rect beside{{entry.area.end().x, top}, {watch_width, entry_height}};
  builder.add(Control::watch, WidgetKind::discreet_button, beside, "WATCH", about_watching(game))
      .id.entry = game.session;
}

void add_games(FormBuilder& builder, const Draft& draft, const client::Listing& listing) {
  const std::size_t sheets = count_sheets(&listing);
  const std::size_t sheet = std::min(draft.sheet, sheets - 1);
  const auto rest = std::span(listing.games).subspan(sheet * games_on_sheet);
  float top = list_top;
  for (const client::ListedGame& game : rest.first(std::min(rest.size(), games_on_sheet))) {
    add_game(builder, game, top);
    top += entry_height;
  }
  if (sheets == 1) return;
  builder.row(Control::sheet, WidgetKind::choice,
              list_top + games_on_sheet * entry_height + FormBuilder::row_height / 2, "PAGE",
              fmt::format("{} / {}", sheet + 1, sheets),
              fmt::format("This server has {} shifts.", listing.games.size()));
}

std::string_view instead_of_games(const client::Listing* listing) {
  if (listing == nullptr) return "Type or paste the address that the host gave you.";
  if (listing->status == client::Listing::Status::failed) return listing->problem;
  return listing->status == client::Listing::Status::asking ? "Tuning in..."
                                                            : "Nobody is on shift here.";
}

}  // namespace

std::size_t spectators_in(const Draft& draft) {
  // Duels are delayed by default, because a live spectator could tell one player where the other
  // is.
  constexpr std::size_t delayed = 1;
  static_assert(spectator_choices[delayed].limits.delay > Ticks(0));
  return draft.spectators.value_or(client::client_modes()[draft.mode]->match != nullptr ? delayed
                                                                                        : 0);
}

std::uint32_t seats_in(const client::ListedGame& game) {
  return std::min(game.seats, client::player_seats);
}

std::size_t count_sheets(const client::Listing* listing) {
  if (listing == nullptr || listing->games.empty()) return 1;
  return (listing->games.size() + games_on_sheet - 1) / games_on_sheet;
}

Form together_form(const Style& style, const Draft& draft) {
  FormBuilder builder(style, "PLAY TOGETHER", 96, 372);
  builder.say("Up to four on one shift. Others can watch.", 140);
  builder
      .row(Control::name, WidgetKind::field, 196, "YOUR NAME", "type a name",
           "What the others see in the lobby, and over your head.")
      .field = &draft.name;
  builder.button(Control::open_host, 262, "HOST A SHIFT", "Run a shift on this machine.");
  builder.button(Control::open_join, 318, "JOIN A SHIFT",
                 "Join or watch a shift on a friend’s machine, or on a server.");
  builder.discreet(Control::back, {0, 434}, "BACK", "");
  return builder.finish();
}

Form host_form(const Style& style, const Draft& draft, bool here) {
  FormBuilder builder(style, here ? "HOST A SHIFT" : "NEW SHIFT", 72, 372);
  const client::ClientMode& mode = *client::client_modes()[draft.mode];
  const SpectatorChoice& spectators = spectator_choices.at(spectators_in(draft));
  builder.rule(108);
  const float pitch = mode.match != nullptr ? FormBuilder::row_height : 38;
  float y = 138;
  builder.row(Control::mode, WidgetKind::choice, y, "MODE", capitals(mode.name),
              mode.match != nullptr ? mode.match->about_duel : mode.about);
  if (mode.match != nullptr) {
    const client::OfferedSize& maze = mode.match->sizes[draft.maze];
    builder.row(Control::maze, WidgetKind::choice, y += pitch, "MAZE", maze.label, maze.about);
  }
  builder
      .row(Control::password, WidgetKind::field, y += pitch, "PASSWORD", "none",
           "If you set one, it is needed to join and to watch. It is never saved.")
      .field = &draft.password;
  builder.row(Control::spectators, WidgetKind::choice, y += pitch, "SPECTATORS SEE",
              spectators.label, spectators.help);
  if (here) {
    builder.row(Control::reach, WidgetKind::choice, y + pitch, "OPEN TO",
                draft.open ? "OTHER MACHINES" : "THIS MACHINE ONLY",
                draft.open ? "Anyone who can reach this machine can connect, until you leave the "
                             "shift. The connection is encrypted."
                           : "Only other windows on this machine can join. Change this to play "
                             "with friends.");
  }
  builder.button(Control::host, 318, mode.campaign ? "CHOOSE A GAME" : "OPEN THE LOBBY",
                 mode.campaign ? "This mode is for one player. The others can only watch."
                               : "Wait there for the others, then start.");
  builder.discreet(Control::back, {0, 434}, "BACK", "");
  return builder.finish();
}

Form join_form(const Style& style, const Draft& draft, const client::Listing* listing) {
  FormBuilder builder(style, "JOIN A SHIFT", 48, 384);
  Widget& address = builder.row(Control::address, WidgetKind::field, 100, "ADDRESS", "host:port",
                                "Enter lists the shifts there. Ctrl-V pastes, and Ctrl-U clears.");
  address.field = &draft.address;
  address.indent = 124;
  builder.discreet(Control::connect, {-80, 138}, "CONNECT", "List the shifts at this address.");
  builder.discreet(Control::paste, {80, 138}, "PASTE", "Connect to the address on the clipboard.");
  builder.rule(list_top - 7);
  builder.rule(360);

  if (listing == nullptr || listing->games.empty()) {
    builder.say(instead_of_games(listing), 216);
  } else {
    add_games(builder, draft, *listing);
  }
  const bool listed = listing != nullptr && listing->status == client::Listing::Status::listed;
  if (listed) {
    builder.discreet(Control::open_new, {-90, 444}, "NEW SHIFT",
                     "Host a shift of your own on this server.");
  }
  builder.discreet(Control::back, {listed ? 90 : 0, 444}, "BACK", "");
  return builder.finish();
}

Form password_form(const Style& style, const Draft& draft, const client::ListedGame& game) {
  FormBuilder builder(style, "STAFF ONLY", 120, 352);
  builder.say(fmt::format("{}’s shift has a password.", owner_of(game)), 166);
  builder
      .row(Control::password, WidgetKind::field, 226, "PASSWORD", "",
           "Ask the host for it. It is never saved.")
      .field = &draft.password;
  builder.button(Control::unlock, 296, "GO IN", "");
  builder.discreet(Control::back, {0, 434}, "BACK", "");
  return builder.finish();
}

}  // namespace nightshift::ui
