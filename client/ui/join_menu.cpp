#include "client/ui/join_menu.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <utility>

#include "client/ui/form.hpp"
#include "client/ui/game_row.hpp"
#include "shared/net/wire/framing.hpp"
#include "shared/text/address.hpp"
#include "shared/text/unicode.hpp"

namespace nightshift::ui {
namespace {

constexpr std::size_t entries_on_page = 4;
constexpr float list_top = 164;
constexpr float list_bottom = 360;
constexpr float watch_width = 110;
constexpr std::string_view watch_prefix = "watch ";  // of the id of a game's second widget

std::string about_watching(const client::ListedGame& game) {
  std::string about = fmt::format("Watch this shift. {} watching now.", game.spectators);
  if (game.limits.players_view) about += " You will see only what the players do.";
  if (game.limits.delay > Ticks(0)) {
    about += fmt::format(" It is shown {:.0f} s late.", to_seconds(game.limits.delay));
  }
  return about;
}

// What to say of a server that has no games to list.
std::string_view instead_of_games(const client::Listing& listing) {
  if (listing.status == client::Listing::Status::failed) return listing.problem;
  return listing.status == client::Listing::Status::asking ? "Tuning in..."
                                                           : "Nobody is on shift at that address.";
}

// Whether the player has typed HOST:PORT, with or without a fingerprint, or with the port left out.
bool names_server(const std::string& typed, const std::string& host_and_port) {
  const std::string plain = typed.substr(0, typed.find('/'));
  return host_and_port == plain || host_and_port == fmt::format("{}:{}", plain, default_port);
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

void JoinMenu::update(double dt, Turn& turn) {
  age_ += dt;
  turn.requests.search_nearby = true;
}

const client::Listing* JoinMenu::typed_listing(const Context& context) const {
  return server_.empty() ? nullptr : context.listing;
}

std::vector<JoinMenu::Entry> JoinMenu::entries(const Context& context) const {
  std::vector<Entry> all;
  const auto add_games = [&](const std::string& address, const auto& games) {
    for (const client::ListedGame& game : games)
      all.push_back({fmt::format("{} {}", address, game.session), address, &game});
  };
  const client::Listing* listing = typed_listing(context);
  if (listing != nullptr) add_games(server_, listing->games);
  if (context.nearby != nullptr) {
    for (const client::NearbyServer& server : context.nearby->servers) {
      // The typed address is preferred, because it may have a fingerprint to check.
      if (listing != nullptr && listing->status != client::Listing::Status::failed &&
          names_server(server_, server.address)) {
        continue;
      }
      add_games(server.address, server.games);
      if (server.dedicated)
        all.push_back({.id = server.address, .address = server.address, .server = &server});
    }
  }
  if (listing != nullptr && listing->games.empty() && !all.empty())
    all.insert(all.begin(), {.id = "note", .note = instead_of_games(*listing)});
  return all;
}

// With no address, the selection moves on to the games nearby.
void JoinMenu::submit_address(Turn& turn) {
  connect(address_.text(), turn);
  if (!server_.empty()) return;
  if (const std::vector<Entry> all = entries(turn.context); !all.empty())
    cursor().focus().select(all.front().id);
}

Page JoinMenu::page(const Context& context, const Settings& /*settings*/, const Style& style) {
  Page page = form_page(style, "JOIN A SHIFT", 48, 384);
  const Effect list_games = [this](Turn& turn) { submit_address(turn); };
  Widget& address =
      add_field(page, style, "ADDRESS", 100, address_, "not needed for a shift nearby",
                "Enter lists the shifts at HOST:PORT. Ctrl-V pastes, and Ctrl-U clears.");
  address.indent = 124;
  address.on_choose = list_games;
  add_links(page, style,
            {{"CONNECT", list_games, "List the shifts at this address."},
             {"PASTE", [](Turn& turn) { turn.requests.paste = true; },
              "Connect to the address on the clipboard."}},
            138);
  add_rule(page, style, list_top - 5);
  add_rule(page, style, list_bottom);

  if (const std::vector<Entry> all = entries(context); all.empty()) {
    add_empty_list(page, style, context);
  } else {
    add_entries(page, style, all);
  }
  page.on_back = [this](Turn& turn) {
    turn.requests.list = "";
    close(turn);
  };
  std::vector<Link> links;
  if (const client::Listing* listing = typed_listing(context);
      listing != nullptr && listing->status == client::Listing::Status::listed) {
    links.push_back({"NEW SHIFT",
                     [this](Turn&) { open(std::make_unique<HostMenu>(server_, host_choices_)); },
                     "Host a shift of your own on this server."});
  }
  links.push_back({"BACK", page.on_back});
  add_links(page, style, links, 444);
  return page;
}

void JoinMenu::add_empty_list(Page& page, const Style& style, const Context& context) const {
  scene::Overlay& overlay = page.backdrop;
  float y = 226;
  if (const client::Listing* listing = typed_listing(context)) {
    add_paragraph(overlay, centred(style, instead_of_games(*listing), 180, 13, style.colours.amber),
                  form_width, 4);
    y = 272;
  }
  if (context.nearby != nullptr && context.nearby->offline) {
    add_prose(overlay, style, "This machine is on no local network.", y + 28, 14);
    return;
  }
  add_search_sign(overlay, style, {style.centre(), y}, age_);
  add_prose(overlay, style, "Looking for shifts on your network...", y + 28, 14);
  add_prose(overlay, style, "The host must set OPEN TO to OTHER MACHINES.", y + 52, 12);
}

void JoinMenu::add_entries(Page& page, const Style& style, const std::vector<Entry>& all) {
  // The list turns to the selected entry, which newcomers may have pushed onto another page.
  std::string_view selected = cursor().focus().selected_id();
  if (selected.starts_with(watch_prefix)) selected.remove_prefix(watch_prefix.size());
  if (const auto entry = std::ranges::find(all, selected, &Entry::id); entry != all.end())
    list_page_ = static_cast<std::size_t>(entry - all.begin()) / entries_on_page;

  const std::size_t pages = (all.size() + entries_on_page - 1) / entries_on_page;
  const std::size_t shown = std::min(list_page_, pages - 1);
  const auto rest = std::span(all).subspan(shown * entries_on_page);
  float y = list_top + game_row_height / 2;
  for (const Entry& entry : rest.first(std::min(rest.size(), entries_on_page))) {
    const Rect area = row_area(style, y, game_row_height);
    if (entry.game != nullptr) {
      add_game(page, style, entry, area);
    } else if (entry.server != nullptr) {
      add_server(page, style, entry, area);
    } else {
      add_paragraph(page.backdrop, centred(style, entry.note, y - 9, 12, style.colours.amber),
                    form_width, 2);
    }
    y += game_row_height;
  }
  const float foot_y = list_bottom - row_height / 2 - 1;
  if (pages > 1) {
    add_choice(page, style, "PAGE", foot_y,
               {list_page_, pages, fmt::format("{} / {}", shown + 1, pages), ""});
  } else {
    add_search_sign(page.backdrop, style, {style.centre(), foot_y}, age_);
  }
}

void JoinMenu::add_game(Page& page, const Style& style, const Entry& entry, Rect area) {
  const client::ListedGame& game = *entry.game;
  area.size.x -= watch_width;
  Widget& row = add_game_row(page, style, area, game, entry.address);
  row.id = entry.id;
  row.help = game.seats == 1
                 ? "It is for one player. " + about_watching(game)
                 : fmt::format("Join {}’s shift. {} of {} seats taken.{}", owner_of(game),
                               game.players, game.seats, game.locked ? " It has a password." : "");
  row.on_choose = picking(entry, game.seats == 1);

  Widget& watch =
      add_widget(page, look::link, {{area.end().x, area.at.y}, {watch_width, area.size.y}}, "WATCH",
                 about_watching(game));
  watch.id = std::string(watch_prefix) + entry.id;
  watch.on_choose = picking(entry, true);
}

void JoinMenu::add_server(Page& page, const Style& style, const Entry& entry, Rect area) {
  Widget& row = add_server_row(page, style, area, *entry.server);
  row.id = entry.id;
  row.help = "List all the shifts on this server, or start a new one there.";
  row.on_choose = [this, address = entry.address](Turn& turn) {
    connect(address, turn);
    cursor().focus().select("NEW SHIFT");
  };
}

Effect JoinMenu::picking(const Entry& entry, bool to_watch) {
  const JoinRequest request{
      .server = entry.address, .session = entry.game->session, .spectate = to_watch};
  return [this, game = *entry.game, request](Turn& turn) {
    if (game.locked) {
      open(std::make_unique<PasswordMenu>(game, request));
    } else {
      book(game, request, turn);
    }
  };
}

}  // namespace nightshift::ui
