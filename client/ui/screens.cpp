#include "client/ui/screens.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <utility>
#include <vector>

#include "client/modes/registry.hpp"
#include "client/ui/looks.hpp"
#include "shared/world/lobby_kinds.hpp"

namespace nightshift::ui {
namespace {

// While it is selected, its value is shown on one line beneath it.
void explained_button(scene::Overlay& overlay, const Widget& button, const Style& style,
                      bool selected) {
  look::button(overlay, button, style, selected);
  if (!selected) return;
  const scene::Label about = centred(style, button.value, button.area.end().y + 15,
                                     13 * style.menu_scale, style.colours.copper);
  overlay.labels.push_back(fitted(about, style.inner_width()));
}

// Adds one row of buttons for the other modes and PLAY TOGETHER.
void add_other_ways(Page& page, const Style& style, float y) {
  constexpr float gap = 10;
  std::vector<client::ClientMode> ways;
  for (const client::ClientMode* mode : client::client_modes().subspan(1)) ways.push_back(*mode);
  ways.push_back(
      {.button = "PLAY TOGETHER", .about = "Host a shift for up to four, join one, or watch."});
  // Each button's width follows the length of its text, so that all share one text size.
  const float width = std::min(style.inner_width(), 720 * style.menu_scale);
  const float padding = button_padding * std::clamp(width / 720, 1.0F, style.menu_scale);
  float spare = width + gap;
  float letters = 0;
  for (const client::ClientMode& way : ways) {
    spare -= padding + gap;
    letters += static_cast<float>(way.button.size());
  }
  float x = style.centre() - width / 2;
  for (const client::ClientMode& way : ways) {
    const glm::vec2 size{padding + spare * static_cast<float>(way.button.size()) / letters,
                         30 * style.menu_scale};
    Widget& button = add_widget(page, explained_button, {{x, y - size.y / 2}, size}, way.button);
    button.value = way.about;
    button.on_choose =
        way.name.empty() ? order(Command::open_together) : order(Command::begin, way.name);
    x += size.x + gap;
  }
}

struct Suggestion {
  std::string label;
  Effect effect;  // null until the player has escaped once
};

// The next shift, and after the last one the campaign that the tapes lead into.
Suggestion what_to_play_next(const Progress& progress) {
  const client::ClientMode& mode = client::shifts_mode();
  const std::uint32_t shift = progress.next_shift();
  if (shift == 1) return {};
  if (shift > mode.shifts) {
    const client::ClientMode& campaign = client::campaign_client_mode();
    return {fmt::format("NEXT: {}", campaign.button), order(Command::begin, campaign.name)};
  }
  return {fmt::format("NEXT: SHIFT {}", shift), order_shift(shift)};
}

Page message_page(const Style& style, std::string_view heading, std::string_view text,
                  std::string_view way_out) {
  Page page{.on_back = order(Command::leave)};
  add_veil(page.backdrop, style, 0.4F);
  add_heading(page.backdrop, style, heading, 160, 34, style.colours.heading);
  const float next = add_prose(page.backdrop, style, text, 215);
  add_button(page, style, way_out, std::max(next + 40, 300.0F), order(Command::leave));
  return page;
}

Page ending_page(const Style& style, const EndingOffers& offers, std::string_view heading,
                 glm::vec4 colour, std::string_view line, const std::string& again) {
  Page page;
  // Red on bare static cannot be read, so the words lie on a dark band with soft edges.
  constexpr int layers = 12;
  constexpr float feather = 6;
  const EndingLayout at = layout_of(offers);
  const float top = at.heading - 18;
  const float bottom = offers.retry || offers.menu ? at.links + 8 : at.line + 12;
  for (int layer = 0; layer < layers; ++layer) {
    const float reach = feather * static_cast<float>(layer);
    const float from = std::max(top - reach, 0.0F);
    page.backdrop.plates.push_back({{0, from},
                                    {style.canvas.x, bottom + reach - from},
                                    black(style.high_contrast ? 0.3F : 0.11F)});
  }
  add_heading(page.backdrop, style, heading, at.heading, offers.time_cards ? 42 : 50, colour);
  // A long line shrinks, because a second would run into what is below.
  constexpr float full_size_letters = 48;
  const float letters = std::max(static_cast<float>(line.size()), full_size_letters);
  add_prose(page.backdrop, style, line, at.line, 18 * full_size_letters / letters);
  add_ending_buttons(page, style, offers, again, at.buttons, at.links);
  if (offers.record.empty()) return page;
  scene::Label record =
      centred(style, offers.record, at.record, 15 * style.menu_scale, style.colours.amber);
  record.spacing = 1;
  page.backdrop.labels.push_back(fitted(record, style.inner_width()));
  return page;
}

std::string controls_hint(const Style& style) {
  constexpr std::array walking{Action::forward, Action::left, Action::back, Action::right};
  const Bindings usual;
  std::string letters;
  std::string spaced;
  bool arrows = true;
  bool single_letters = true;
  for (const Action action : walking) {
    const std::string key = style.key(action);
    letters += key;
    spaced += (spaced.empty() ? "" : ", ") + key;
    single_letters = single_letters && wrap(key, 1).size() == 1;
    arrows = arrows && style.bindings.keys(action)[1] == usual.keys(action)[1];
  }
  return fmt::format("{}{} — Move | Mouse — Look | {} — Flashlight | Don’t look away.",
                     single_letters ? letters : spaced, arrows ? " / Arrows" : "",
                     style.key(Action::flashlight));
}

}  // namespace

Page notice_page(const Style& style) {
  Page page;
  add_veil(page.backdrop, style, 1);
  add_heading(page.backdrop, style, "WARNING", 128, 34, style.colours.heading);
  const float next = add_prose(page.backdrop, style,
                               "This game has flashing light, static, a shaking camera and "
                               "sudden loud sound. It is meant to frighten.",
                               182);
  add_prose(page.backdrop, style,
            "The options can stop the flashing, steady the camera, lower the volume and "
            "turn on captions.",
            next + 12);
  add_button(page, style, "CONTINUE", 340, order(Command::accept_notice));
  add_button(page, style, "OPTIONS", 394, order(Command::open_options));
  return page;
}

Page title_page(const Style& style, bool spectator, const Progress& progress) {
  Page page;
  add_veil(page.backdrop, style, style.high_contrast ? 0.7F : 0.3F);
  add_heading(page.backdrop, style, "NIGHT SHIFT", 104, 58, style.colours.heading);
  scene::Label subtitle = centred(style, "WE’LL SEE YOU SOON", 152, 18, style.colours.red);
  subtitle.spacing = 7;
  subtitle.glow = 0.7F;
  page.backdrop.labels.push_back(subtitle);
  add_prose(page.backdrop, style,
            "You’re the night watchman at Wee Worlds Family Entertainment Center — closed since "
            "1997. The power’s been spotty. Something moved in the mascot suit storage. Walk "
            "around. Keep your flashlight handy. If it goes dark... pray.",
            190, 14);
  const client::ClientMode& usual = *client::client_modes().front();
  std::vector<Link> buttons{
      {spectator ? "WATCH" : usual.button, order(Command::begin, usual.name)}};
  const Suggestion next = spectator ? Suggestion() : what_to_play_next(progress);
  if (next.effect) buttons.push_back({next.label, next.effect});
  add_buttons(page, style, buttons, 302);
  if (next.effect) page.first = next.label;
  if (!spectator) add_other_ways(page, style, 350);
  add_links(page, style,
            {{"TAPES", order(Command::open_shelf)},
             {"OPTIONS", order(Command::open_options)},
             {"QUIT", order(Command::quit)}},
            418);
  const scene::Label hint =
      centred(style, controls_hint(style), 452, 13 * style.menu_scale, style.colours.dim);
  page.backdrop.labels.push_back(fitted(hint, style.inner_width()));
  return page;
}

Page connecting_page(const Style& style, std::string_view server) {
  return message_page(
      style, "TUNING IN",
      server.empty() ? "Starting the shift..." : fmt::format("Connecting to {}...", server),
      "CANCEL");
}

Page waiting_page(const Style& style, std::string_view server) {
  return message_page(style, "PLEASE STAND BY",
                      fmt::format("Waiting for a shift to begin on {}...", server), "MAIN MENU");
}

Page resuming_page(const Style& style, std::string_view problem, double seconds_left) {
  return message_page(
      style, "RECONNECTING",
      fmt::format("{} Trying again for {:.0f} s.", problem, std::ceil(seconds_left)), "MAIN MENU");
}

Page problem_page(const Style& style, std::string_view problem, std::string_view way_out) {
  return message_page(style, "NO SIGNAL", problem, way_out);
}

Page footage_page(const Style& style) {
  Page page{.on_back = order(Command::stop_footage),
            .back_keys = {platform::Key::enter, platform::Key::pad_a, platform::Key::pad_start}};
  scene::Label hint = centred(style, "[ESC] STOP", 470, 11, style.colours.pale);
  hint.at.x = style.canvas.x - 50;
  add_plated(page.backdrop, hint, 0.6F);
  return page;
}

Page pause_page(const Style& style, Interrupted what, bool with_address, bool with_players) {
  const bool stopped = what == Interrupted::paused_game || what == Interrupted::tape;
  Page page{.on_back = order(Command::resume)};
  add_veil(page.backdrop, style, style.high_contrast ? 0.85F : 0.6F);
  add_heading(page.backdrop, style, stopped ? "PAUSED" : "MENU", 130, 44, style.colours.heading);
  if (what == Interrupted::running_game)
    add_prose(page.backdrop, style, "The game goes on while this is open.", 178);
  if (what == Interrupted::bots_game) {
    add_prose(page.backdrop, style, "Only the bots are left. They may yet get out.", 178);
    add_buttons(page, style,
                {{"WATCH ON", order(Command::resume)},
                 {"GIVE UP", ask({std::string(interaction_kind::give_up)})}},
                232);
  } else {
    add_button(page, style, "RESUME", 232, order(Command::resume));
  }
  add_button(page, style, "OPTIONS", 286, order(Command::open_options));
  const Link way_out = what == Interrupted::tape ? Link{"EJECT", order(Command::eject_tape)}
                                                 : Link{"MAIN MENU", order(Command::leave)};
  std::vector<Link> others{way_out, {"QUIT", order(Command::quit)}};
  if (with_address) others.insert(others.begin(), {"COPY ADDRESS", order(Command::copy_address)});
  if (with_players) others.insert(others.begin(), {"PLAYERS", order(Command::open_players)});
  add_links(page, style, others, 342);
  return page;
}

EndingLayout layout_of(const EndingOffers& offers) {
  if (offers.time_cards)
    return {.heading = 62, .line = 106, .record = 132, .cards = 230, .buttons = 346, .links = 392};
  return offers.record.empty() ? EndingLayout() : EndingLayout{.buttons = 308, .links = 352};
}

void add_ending_buttons(Page& page, const Style& style, const EndingOffers& offers,
                        std::string_view retry, float retry_y, float others_y) {
  std::vector<Link> buttons;
  if (offers.footage) buttons.push_back({"PLAY THE TAPE", order(Command::play_footage)});
  if (offers.next_shift) buttons.push_back({"NEXT SHIFT", ask(*offers.next_shift)});
  if (offers.retry) buttons.push_back({retry, ask({std::string(interaction_kind::retry)})});
  std::vector<Link> others;
  constexpr std::size_t most_buttons = 3;
  if (offers.lobby) {
    (buttons.size() < most_buttons ? buttons : others)
        .push_back({"LOBBY", ask({std::string(interaction_kind::lobby)})});
  }
  add_buttons(page, style, buttons, retry_y);
  if (offers.tape) others.push_back({"WATCH REPLAY", order(Command::watch_tape)});
  if (offers.tape) others.push_back({"SAVE CLIP", order(Command::save_clip)});
  if (offers.photograph) others.push_back({"SAVE PHOTO", order(Command::save_photograph)});
  if (offers.menu) others.push_back({"MAIN MENU", order(Command::leave)});
  add_links(page, style, others, others_y);
}

Page signal_lost_page(const Style& style, const EndingOffers& offers, std::string_view cause) {
  return ending_page(style, offers, "SIGNAL LOST", style.colours.red,
                     cause.empty() ? "The tape ends. Rewind?" : cause, "RETRY");
}

Page escaped_page(const Style& style, const EndingOffers& offers) {
  return ending_page(style, offers, "YOU ESCAPED", style.colours.green, "You survived the night.",
                     "PLAY AGAIN");
}

}  // namespace nightshift::ui
