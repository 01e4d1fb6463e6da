#include "client/ui/join_menu.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <utility>

#include "client/modes/registry.hpp"
#include "client/ui/form.hpp"
#include "shared/net/wire/framing.hpp"
#include "shared/text/unicode.hpp"

namespace nightshift::ui {
namespace {

constexpr std::size_t games_on_page = 5;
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

std::string_view instead_of_games(const client::Listing* listing) {
  if (listing == nullptr) return "Type or paste the address that the host gave you.";
  if (listing->status == client::Listing::Status::failed) return listing->problem;
  return listing->status == client::Listing::Status::asking ? "Tuning in..."
                                                            : "Nobody is on shift here.";
}

std::uint32_t seats_in(const client::ListedGame& game) {
  return std::min(game.seats, client::player_seats);
}

void locked_look(scene::Overlay& overlay, const Widget& entry, const Style& style, bool selected) {
  look::row(overlay, entry, style, selected);
  const glm::vec2 padlock(entry.area.end().x - 15, entry.area.middle().y);
  const glm::vec4 colour = overlay.labels.back().colour;
  overlay.plates.push_back({padlock + glm::vec2(-4.5F, -9), {9, 10}, colour, 2});
  overlay.plates.push_back({padlock + glm::vec2(-7, -2), {14, 10}, colour});
}

void book(const client::ListedGame& game, JoinRequest request, Turn& turn) {
  turn.requests.command = Command::book;
  turn.requests.mode = game.mode;
  turn.requests.join_request = std::move(request);
}

class PasswordMenu final : public Menu {
 public:
  PasswordMenu(client::ListedGame game, JoinRequest request)
      : game_(std::move(game)), request_(std::move(request)) {}

  Screen screen() const override { return Screen::password; }

  Page page(const Context& /*context*/, const Settings& /*settings*/, const Style& style) override {
    Page page = form_page(style, "STAFF ONLY", 120, 352);
    add_prose(page.backdrop, style, fmt::format("{}’s shift has a password.", owner_of(game_)), 166,
              14);
    const Effect go_in = [this](Turn& turn) {
      request_.password = password_.text();
      book(game_, request_, turn);
    };
    add_field(page, style, "PASSWORD", 226, password_, "",
              "Ask the host for it. It is never saved.")
        .on_choose = go_in;
    add_button(page, style, "GO IN", 296, go_in);
    page.on_back = closing();
    add_links(page, style, {{"BACK", page.on_back}}, 434);
    return page;
  }

 private:
  client::ListedGame game_;
  JoinRequest request_;
  TextField password_{net::max_password_bytes, TextField::Look::masked};
};

}  // namespace

void JoinMenu::connect(std::string_view address, Turn& turn) {
  address_.replace(std::string(address));
  server_ = trimmed(address_.text());
  list_page_ = 0;
  turn.requests.list = server_;
  turn.settings.server = server_;
}

bool JoinMenu::paste(std::string_view text, Turn& turn) {
  if (cursor().focus().selected_id() != "PASTE") return false;
  if (!trimmed(text).empty()) connect(text, turn);
  return true;
}

Page JoinMenu::page(const Context& context, const Settings& /*settings*/, const Style& style) {
  Page page = form_page(style, "JOIN A SHIFT", 48, 384);
  const Effect list_games = [this](Turn& turn) { connect(address_.text(), turn); };
  Widget& address = add_field(page, style, "ADDRESS", 100, address_, "host:port",
                              "Enter lists the shifts there. Ctrl-V pastes, and Ctrl-U clears.");
  address.indent = 124;
  address.on_choose = list_games;
  add_links(page, style,
            {{"CONNECT", list_games, "List the shifts at this address."},
             {"PASTE", [](Turn& turn) { turn.requests.paste = true; },
              "Connect to the address on the clipboard."}},
            138);
  add_rule(page, style, list_top - 7);
  add_rule(page, style, 360);

  const client::Listing* listing = server_.empty() ? nullptr : context.listing;
  if (listing == nullptr || listing->games.empty()) {
    add_prose(page.backdrop, style, instead_of_games(listing), 216, 14);
  } else {
    add_games(page, style, *listing);
  }
  page.on_back = [this](Turn& turn) {
    turn.requests.list = "";
    close(turn);
  };
  std::vector<Link> links;
  if (listing != nullptr && listing->status == client::Listing::Status::listed) {
    links.push_back({"NEW SHIFT",
                     [this](Turn&) { open(std::make_unique<HostMenu>(server_, host_choices_)); },
                     "Host a shift of your own on this server."});
  }
  links.push_back({"BACK", page.on_back});
  add_links(page, style, links, 444);
  return page;
}

void JoinMenu::add_games(Page& page, const Style& style, const client::Listing& listing) {
  const std::size_t pages = (listing.games.size() + games_on_page - 1) / games_on_page;
  const std::size_t shown = std::min(list_page_, pages - 1);
  const auto rest = std::span(listing.games).subspan(shown * games_on_page);
  float y = list_top + entry_height / 2;
  for (const client::ListedGame& game : rest.first(std::min(rest.size(), games_on_page))) {
    add_game(page, game, row_area(style, y, entry_height));
    y += entry_height;
  }
  if (pages == 1) return;
  add_choice(page, style, "PAGE", list_top + games_on_page * entry_height + row_height / 2,
             {list_page_, pages, fmt::format("{} / {}", shown + 1, pages),
              fmt::format("This server has {} shifts.", listing.games.size())});
}

void JoinMenu::add_game(Page& page, const client::ListedGame& game, Rect area) {
  const std::uint32_t seats = seats_in(game);
  area.size.x -= watch_width;
  Widget& entry = add_widget(
      page, game.locked ? locked_look : look::row, area,
      fmt::format("{} {} {}/{} {}", column(owner_of(game), 15), column(capitals(game.mode), 11),
                  std::min(game.players, seats), seats, column(progress_of(game), 8)),
      fmt::format("Join {}’s shift.{}", owner_of(game), game.locked ? " It has a password." : ""));
  if (seats == 1) entry.help = "It is for one player. " + about_watching(game);
  entry.id = "join " + game.session;
  entry.on_choose = picking(game, seats == 1);

  Widget& watch =
      add_widget(page, look::link, {{area.end().x, area.at.y}, {watch_width, area.size.y}}, "WATCH",
                 about_watching(game));
  watch.id = "watch " + game.session;
  watch.on_choose = picking(game, true);
}

Effect JoinMenu::picking(const client::ListedGame& game, bool to_watch) {
  return [this, game, to_watch](Turn& turn) {
    const JoinRequest request{.server = server_, .session = game.session, .spectate = to_watch};
    if (game.locked) {
      open(std::make_unique<PasswordMenu>(game, request));
    } else {
      book(game, request, turn);
    }
  };
}

}  // namespace nightshift::ui
