#include "client/modes/night_watch/ui/campaign_menu.hpp"

#include <fmt/core.h>

#include <utility>

#include "client/modes/night_watch/ui/endings.hpp"
#include "client/ui/form.hpp"

namespace nightshift::ui {
namespace {

using Status = client::SaveListing::Status;

constexpr double typing_pause = 0.4;  // seconds; a server limits how often it may be asked

constexpr std::size_t most_kept_shown = 11;
constexpr std::size_t nights = 5;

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

}  // namespace

CampaignMenu::CampaignMenu(const Settings& settings, Purpose purpose)
    : purpose_(std::move(purpose)), safe_room_(settings.safe_room ? 1 : 0) {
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

Page CampaignMenu::page(const Context& context, const Settings& /*settings*/, const Style& style) {
  const client::SaveListing save = save_in(context);
  if (step_ == Step::replace) return replace_page(style, save);
  return step_ == Step::restore ? restore_page(style, save)
                                : first_page(style, save, *context.progress);
}

Page CampaignMenu::first_page(const Style& style, const client::SaveListing& save,
                              const Progress& progress) {
  const bool has_finished = !progress.endings.empty() || save.status == Status::finished ||
                            std::ranges::any_of(save.kept, &client::KeptCampaign::finished);
  Page page = form_page(style, "NIGHT WATCH", 66, has_finished ? 412 : 388);
  if (has_finished) {
    const scene::Label seen =
        centred(style, endings_seen(progress), 146, 12 * style.menu_scale, style.colours.amber);
    page.backdrop.labels.push_back(fitted(seen, style.inner_width()));
  } else {
    night_ = 0;
  }
  add_prose(page.backdrop, style, news_of(save), 108, 14);
  if (save.status == Status::found) {
    add_button(page, style, "CONTINUE", 190, beginning({.resume = true}),
               fmt::format("From {}.", progress_of(save)));
  }
  Effect new_game = beginning({});
  if (save.status == Status::found || save.status == Status::failed)
    new_game = going_to(Step::replace);
  // Until the server has answered, there is no knowing what a new game would replace.
  if (save.status == Status::asking) new_game = nullptr;
  add_button(page, style, "NEW GAME", 244, new_game,
             "Five nights at Wee Worlds. The game is saved on every hour.");

  Widget& name = add_field(page, style, "PROFILE", 306, profile_, "type a name",
                           "Each profile has a save of its own.");
  name.on_choose = [this](Turn&) { cursor().focus().select(""); };
  name.on_edit = [this](Turn& turn) {
    if (std::exchange(turn.settings.profile, profile()) != profile()) look_up_in_ = typing_pause;
  };
  add_choice(
      page, style, "SAFE ROOM", 344,
      {safe_room_, 2, safe_room_ > 0 ? "ON" : "OFF",
       "For a new game. With it on, you can shelter in the office without ending the round."})
      .on_edit = [this](Turn& turn) { turn.settings.safe_room = safe_room_ > 0; };

  if (has_finished)
    add_choice(page, style, "START ON", 378,
               {night_, nights, fmt::format("NIGHT {}", night_ + 1), "For a new game."});
  page.on_back = closing();
  std::vector<Link> links;
  if (!save.kept.empty()) {
    links.push_back({"RESTORE", going_to(Step::restore),
                     "Bring back a campaign that was replaced, or that has ended."});
  }
  links.push_back({"BACK", page.on_back});
  add_links(page, style, links, has_finished ? 460 : 446);
  return page;
}

// These buttons avoid the positions of the first page's, so that a double click cannot answer.
Page CampaignMenu::replace_page(const Style& style, const client::SaveListing& save) {
  Page page = form_page(style, "START AGAIN?", 110, 440);
  add_prose(page.backdrop, style,
            save.status == Status::found
                ? fmt::format("A new game will replace the save of {}, at {}.", save.profile,
                              progress_of(save))
                : fmt::format("{} A new game may replace a save.", save.problem),
            160, 14);
  page.on_back = going_to(Step::first);
  add_button(page, style, "KEEP IT", 322, page.on_back, "Type another profile to have both.");
  add_button(page, style, "REPLACE IT", 382, beginning({.replace = true}),
             "RESTORE can bring the old one back.");
  return page;
}

Page CampaignMenu::restore_page(const Style& style, const client::SaveListing& save) {
  constexpr float height = 26;
  Page page = form_page(style, "RESTORE A CAMPAIGN", 48, 400);
  add_rule(page, style, 82);
  for (std::uint32_t index = 0; index < std::min(save.kept.size(), most_kept_shown); ++index) {
    const client::KeptCampaign& kept = save.kept[index];
    const std::string line = fmt::format("{:<17}{:<11}{}", capitals(progress_of(kept)),
                                         kept.finished ? "FINISHED" : "REPLACED",
                                         local_time(kept.written, "%Y-%m-%d %H:%M"));
    const std::string help = fmt::format(
        "Go on from {}{}.{}", progress_of(kept), kept.finished ? ", before its ending" : "",
        save.status == Status::found ? " The present game is kept too." : "");
    const Rect area = row_area(style, 103 + height * static_cast<float>(index), height);
    Widget& entry = add_widget(page, look::row, area, line, help);
    entry.id = std::to_string(index);
    entry.on_choose = beginning({.restore = index + 1});
  }
  page.on_back = going_to(Step::first);
  add_links(page, style, {{"BACK", page.on_back}}, 446);
  return page;
}

Effect CampaignMenu::going_to(Step step) {
  return [this, step](Turn& turn) {
    step_ = step;
    if (step == Step::first) turn.requests.sound = audio::MenuSound::back;
  };
}

Effect CampaignMenu::beginning(client::Career career) {
  return [this, career = std::move(career)](Turn& turn) { begin(career, turn); };
}

void CampaignMenu::begin(client::Career career, Turn& turn) {
  turn.requests.command = purpose_.join_request ? Command::book : Command::begin;
  turn.requests.mode = purpose_.mode;
  turn.requests.join_request = purpose_.join_request.value_or(JoinRequest());
  const bool kept = save_in(turn.context).status != Status::unkept;
  career.profile = kept ? profile() : "";
  career.safe_room = safe_room_ > 0;
  career.night = static_cast<std::uint32_t>(night_) + 1;
  turn.requests.career = std::move(career);
  // Reset the menu, because the player returns to it if the server refuses.
  step_ = Step::first;
  look_up_in_ = 0;
  cursor().focus().select("");
}

}  // namespace nightshift::ui
