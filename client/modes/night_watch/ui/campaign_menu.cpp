#include "client/modes/night_watch/ui/campaign_menu.hpp"

#include <fmt/core.h>

#include <utility>

#include "client/ui/form_builder.hpp"

namespace nightshift::ui {
namespace {

using Status = client::SaveListing::Status;

constexpr double typing_pause = 0.4;  // seconds; a server limits how often it may be asked

constexpr std::size_t most_kept_shown = 11;

std::string progress_of(const auto& save) {
  return fmt::format("night {}, {:02}:00", save.night, save.hour);
}

std::string news_of(const client::SaveListing& save) {
  if (save.profile.empty()) return "Type a name for your profile.";
  if (save.status == Status::asking) return "Looking for a save...";
  if (save.status == Status::failed) return save.problem;
  if (save.status == Status::unkept) return "This server will not save your game.";
  if (save.status == Status::finished)
    return fmt::format("{} has seen it to the end.", save.profile);
  if (save.status == Status::none) return fmt::format("{} has no save yet.", save.profile);
  if (!save.notice.empty()) return save.notice;
  return fmt::format("{} is on {}.", save.profile, progress_of(save));
}

// The confirmation's buttons avoid the positions of the menu's buttons, so that a double click
// cannot answer it.
Form confirmation_form(const Style& style, const client::SaveListing& save) {
  FormBuilder builder(style, "START AGAIN?", 110, 440);
  builder.say(save.status == Status::found
                  ? fmt::format("A new game will replace the save of {}, at {}.", save.profile,
                                progress_of(save))
                  : fmt::format("{} A new game may replace a save.", save.problem),
              160);
  builder.button(Control::back, 322, "KEEP IT", "Type another profile to have both.");
  builder.button(Control::replace, 382, "REPLACE IT", "RESTORE can bring the old one back.");
  return builder.finish();
}

Form restore_form(const Style& style, const client::SaveListing& save) {
  constexpr float row = 26;
  FormBuilder builder(style, "RESTORE A CAMPAIGN", 48, 400);
  builder.rule(82);
  for (std::size_t index = 0; index < std::min(save.kept.size(), most_kept_shown); ++index) {
    const client::KeptCampaign& kept = save.kept[index];
    const Rect area{{builder.left(), 90 + row * static_cast<float>(index)}, {form_width, row}};
    const std::string line = fmt::format("{:<17}{:<11}{}", capitals(progress_of(kept)),
                                         kept.finished ? "FINISHED" : "REPLACED",
                                         local_time(kept.written, "%Y-%m-%d %H:%M"));
    const std::string help = fmt::format(
        "Go on from {}{}.{}", progress_of(kept), kept.finished ? ", before its ending" : "",
        save.status == Status::found ? " The present game is kept too." : "");
    builder.add(Control::restore, WidgetKind::entry, area, line, help).id.entry =
        std::to_string(index + 1);
  }
  builder.discreet(Control::back, {0, 446}, "BACK", "");
  return builder.finish();
}

}  // namespace

CampaignMenu::CampaignMenu(const Settings& settings, Purpose purpose)
    : FormMenu(Control::resume), purpose_(std::move(purpose)), safe_room_(settings.safe_room) {
  profile_.replace(settings.profile);
}

client::SaveListing CampaignMenu::save_in(const Context& context) const {
  const bool current =
      !look_up_in_ && context.save != nullptr && context.save->profile == profile();
  return current ? *context.save : client::SaveListing{.profile = profile()};
}

void CampaignMenu::update(double dt, Turn& turn) {
  const Status status = save_in(turn.context).status;
  if (status != Status::asking && std::exchange(purpose_.at_once, false) &&
      status != Status::failed) {
    begin({.resume = status == Status::found}, turn);
  } else if (look_up_in_) {
    *look_up_in_ -= dt;
    if (*look_up_in_ > 0 || profile().empty()) return;
    turn.requests.look_up = {purpose_.join_request, profile()};
    look_up_in_.reset();
  }
}

Form CampaignMenu::form(const Context& context, const Style& style) const {
  const client::SaveListing save = save_in(context);
  if (page_ == Page::replace) return confirmation_form(style, save);
  if (page_ == Page::restore) return restore_form(style, save);
  FormBuilder builder(style, "NIGHT WATCH", 66, 388);
  builder.say(news_of(save), 108);
  if (save.status == Status::found) {
    builder.button(Control::resume, 190, "CONTINUE", fmt::format("From {}.", progress_of(save)));
  }
  builder.button(Control::new_game, 244, "NEW GAME",
                 "Five nights at Wee Worlds. The game is saved on every hour.");
  builder
      .row(Control::profile, WidgetKind::field, 306, "PROFILE", "type a name",
           "Each profile has a save of its own.")
      .field = &profile_;
  builder.row(
      Control::safe_room, WidgetKind::choice, 344, "SAFE ROOM", safe_room_ ? "ON" : "OFF",
      "For a new game. With it on, you can shelter in the office without ending the round.");
  if (!save.kept.empty()) {
    builder.discreet(Control::open_kept, {-90, 446}, "RESTORE",
                     "Bring back a campaign that was replaced, or that has ended.");
  }
  builder.discreet(Control::back, {save.kept.empty() ? 0 : 90, 446}, "BACK", "");
  return builder.finish();
}

void CampaignMenu::note_edit(Turn& turn) {
  if (profile() == turn.settings.profile) return;
  turn.settings.profile = profile();
  look_up_in_ = typing_pause;
}

void CampaignMenu::choose(const Form& /*shown*/, const Widget& widget, Turn& turn) {
  const Control control = widget.id.control;
  const Status status = save_in(turn.context).status;
  // Until the server has answered, there is no knowing what a new game would replace.
  if (control == Control::new_game && status == Status::asking) return;
  turn.requests.sound = audio::MenuSound::choose;
  if (control == Control::back) {
    go_back(turn);
  } else if (control == Control::safe_room) {
    change(control, 1, turn);
  } else if (control == Control::profile) {
    select({Control::resume});
  } else if (control == Control::new_game &&
             (status == Status::found || status == Status::failed)) {
    page_ = Page::replace;
    select({Control::back});
  } else if (control == Control::open_kept) {
    page_ = Page::restore;
    select({Control::restore, "1"});
  } else if (control == Control::restore) {
    begin({.restore = static_cast<std::uint32_t>(std::stoul(widget.id.entry))}, turn);
  } else {
    begin({.resume = control == Control::resume, .replace = control == Control::replace}, turn);
  }
}

void CampaignMenu::change(Control /*control*/, int /*direction*/, Turn& turn) {
  turn.settings.safe_room = safe_room_ = !safe_room_;
  turn.requests.sound = audio::MenuSound::move;
}

void CampaignMenu::go_back(Turn& turn) {
  turn.requests.sound = audio::MenuSound::back;
  if (std::exchange(page_, Page::first) == Page::first) close();
  select({Control::resume});
}

void CampaignMenu::begin(client::Career career, Turn& turn) {
  turn.requests.command = purpose_.join_request ? Command::book : Command::begin;
  turn.requests.mode = purpose_.mode;
  turn.requests.join_request = purpose_.join_request.value_or(JoinRequest());
  const bool kept = save_in(turn.context).status != Status::unkept;
  career.profile = kept ? profile() : "";
  career.safe_room = safe_room_;
  turn.requests.career = std::move(career);
  // Reset the menu, because the player returns to it if the server refuses.
  page_ = Page::first;
  look_up_in_ = 0;
  select({Control::resume});
}

}  // namespace nightshift::ui
