#include "tools/lab/modes/night_watch/bots/menus.hpp"

namespace nightshift::lab::patrol {
namespace {

constexpr Ticks click_time{36};    // to find a button and press it
constexpr Ticks word_time{12};     // 300 words a minute
constexpr Ticks lamp_time{150};    // to look someone over
constexpr Ticks pass_time{360};    // to compare a pass with a face and a list
constexpr Ticks menu_timeout{30};  // after a longer gap, the screen is a new one

constexpr std::int32_t sanity_to_shop_at = 65;
constexpr float charge_to_shop_at = 0.3F;

// The button of the last line of one kind that passes a test.
template <typename Test>
const Interaction* button_of(const View& view, const Panel& page, std::string_view line_kind,
                             std::string_view kind, Test test) {
  const Interaction* button = nullptr;
  std::size_t index = 0;
  for (const Line& line : page.lines) {
    if (line.kind != line_kind) continue;
    if (test(line)) button = offered(view, kind, std::to_string(index));
    ++index;
  }
  return button;
}

// The room that an objective asks to be seen on camera, or empty.
std::string_view camera_wanted(const View& view) {
  for (const Objective& duty : view.objectives) {
    if (!duty.facts.room.empty()) return duty.facts.room;
  }
  return {};
}

bool is_awaiting(const View& view, std::string_view ware) {
  const Panel* pager = find_kind(view.panels, panel_kind::pager);
  return pager != nullptr && !pager->lines.empty() && pager->lines.back().facts.item == ware;
}

}  // namespace

std::optional<Interaction> Menus::work(const Glance& glance) {
  const Ticks now = glance.now();
  if (now > std::exchange(worked_at_, now) + menu_timeout)
    ready_at_ = now + glance.reaction + click_time +
                (temper_ == bots::Temper::careful && glance.view.screen == screen_kind::inspection
                     ? pass_time
                     : Ticks(0));
  if (now < ready_at_) return std::nullopt;
  if (const Ticks time = read(glance.view); time > Ticks(0)) {
    ready_at_ = now + time;
    return std::nullopt;
  }
  const Interaction* choice = choose(glance);
  const bool lighting =
      choice != nullptr && choice->kind == interaction_kind::lamp && !glance.self.ultraviolet;
  ready_at_ = now + glance.reaction + click_time + (lighting ? lamp_time : Ticks(0));
  return choice != nullptr ? std::optional(*choice) : std::nullopt;
}

bool Menus::wants_computer(const Glance& glance) const {
  return glance.view.stage == stage_kind::office &&
         ((new_clue_ && !named_) || !ware_wanted(glance).empty() || wants_survey(glance));
}

void Menus::watch_cast(const View& view, std::span<const Event> events) {
  for (const Entity& entity : view.entities) {
    if (entity.kind == entity_kind::cast && entity.state == entity_state::husk &&
        bots::takes_care(temper_) && !cleared_[entity.look % cast_size]) {
      cleared_.set(entity.look % cast_size);
      new_clue_ = true;
    }
  }
  for (const Event& event : events) {
    const bool guilty = event.kind == event_kind::unmasked;
    const Entity* member = guilty || event.kind == event_kind::heart_opened
                               ? find_entity(view, event.entity)
                               : nullptr;
    if (member == nullptr) continue;
    if (guilty) cleared_.set();
    cleared_[member->look % cast_size] = !guilty;
    new_clue_ = true;
  }
}

std::optional<std::size_t> Menus::suspect() const {
  if (!bots::takes_care(temper_) || cleared_.count() >= cast_size - 1) return std::nullopt;
  std::size_t member = 0;
  while (cleared_[member]) ++member;
  return member;
}

bool Menus::wants_survey(const Glance& glance) const {
  return bots::takes_care(temper_) && glance.view.stage == stage_kind::office &&
         glance.has_power() && surveyed_at_ != reading_of(glance.view, gauge_kind::clock);
}

// Looks through each camera in turn.
const Interaction* Menus::survey(const View& view) {
  const Interaction* next = offered(view, interaction_kind::camera, std::to_string(++surveyed_));
  if (next != nullptr) return next;
  surveyed_ = 0;
  surveyed_at_ = reading_of(view, gauge_kind::clock);
  return offered(view, interaction_kind::camera, "0");
}

// How long the new text on the screen takes to read. Only its length counts.
Ticks Menus::read(const View& view) {
  Ticks time{0};
  if (!bots::takes_care(temper_)) return time;
  for (const Panel& panel : view.panels) {
    if (panel.kind == panel_kind::slots || panel.kind == panel_kind::pager) continue;
    inspection_.note_excuses(panel);
    for (const Line& line : panel.lines) {
      if (!read_.insert(line.text).second) continue;
      time += word_time * (std::ranges::count(line.text, ' ') + 1);
      new_clue_ |= view.screen == screen_kind::reading || panel.kind == panel_kind::cctv;
    }
  }
  return time;
}

const Interaction* Menus::choose(const Glance& glance) {
  const View& view = glance.view;
  const std::int32_t hour = reading_of(view, gauge_kind::clock) / 3600;
  const Interaction* choice = nullptr;
  if (view.screen == screen_kind::computer) {
    mail_hour_ = hour;
    choice = use_computer(glance);
  } else if (view.screen == screen_kind::inspection) {
    choice = temper_ == bots::Temper::careful
                 ? inspection_.next_step(view, mail_hour_ == hour)
                 : offered(view, temper_ == bots::Temper::refuser ? interaction_kind::refuse
                                                                  : interaction_kind::admit);
  } else {
    choice = offered(view, interaction_kind::proceed);
    if (choice == nullptr) choice = offered(view, interaction_kind::confirm);
  }
  return choice != nullptr ? choice : offered(view, interaction_kind::close);
}

const Interaction* Menus::use_computer(const Glance& glance) {
  const View& view = glance.view;
  const std::string_view camera = camera_wanted(view);
  std::string_view wanted;
  if (find_kind(view.objectives, objective_kind::read_mail) != nullptr) {
    wanted = panel_kind::mail;
  } else if (!camera.empty() || wants_survey(glance)) {
    wanted = panel_kind::cctv;
  } else if (!named_ && (new_clue_ || view.stage == stage_kind::report)) {
    wanted = panel_kind::suspects;
  } else if (!ware_wanted(glance).empty()) {
    wanted = panel_kind::shop;
  } else {
    return nullptr;
  }
  const Panel* page = find_kind(view.panels, wanted);
  if (page == nullptr) return offered(view, interaction_kind::page, wanted);
  if (wanted == panel_kind::suspects) return accuse(view, *page);
  if (wanted == panel_kind::shop) return shop(glance, *page);
  if (wanted == panel_kind::mail) {
    return button_of(view, *page, line_kind::letter, interaction_kind::read,
                     [](const Line& letter) { return letter.value != 0; });
  }
  if (wants_survey(glance)) return survey(view);
  // A room may have more than one camera.
  std::vector<const Interaction*> cameras;
  for (const Interaction& button : view.interactions) {
    if (button.facts.room == camera) cameras.push_back(&button);
  }
  return cameras.empty() ? nullptr : cameras[cameras_tried_++ % cameras.size()];
}

// The bot orders at most one thing an hour.
std::string_view Menus::ware_wanted(const Glance& glance) const {
  const View& view = glance.view;
  if (!bots::takes_care(temper_) || view.stage != stage_kind::office ||
      shopped_at_ == reading_of(view, gauge_kind::clock))
    return {};
  if (reading_of(view, gauge_kind::sanity) <= sanity_to_shop_at) return item_kind::tonic;
  return glance.self.battery < charge_to_shop_at ? item_kind::battery : "";
}

const Interaction* Menus::shop(const Glance& glance, const Panel& page) {
  const std::string_view wanted = ware_wanted(glance);
  shopped_at_ = reading_of(glance.view, gauge_kind::clock);
  if (is_awaiting(glance.view, wanted)) return nullptr;
  return button_of(glance.view, page, line_kind::ware, interaction_kind::buy,
                   [&](const Line& ware) { return ware.facts.item == wanted; });
}

// Each clue clears the suspects that it names. The bot guesses only when the van has come.
const Interaction* Menus::accuse(const View& view, const Panel& page) {
  if (const Interaction* sure = offered(view, interaction_kind::confirm)) {
    named_ = true;
    return sure;
  }
  std::vector<std::int64_t> suspects;
  for (const Line& member : page.lines) {
    const auto clears = [&](const Line& clue) {
      return bots::takes_care(temper_) && clue.kind == line_kind::clue &&
             std::ranges::count(clue.facts.members, member.value) > 0;
    };
    if (member.kind != line_kind::member) continue;
    const std::size_t index = static_cast<std::size_t>(member.value) % cast_size;
    // The possessed one's heart never fails.
    if (std::ranges::any_of(page.lines, clears) ||
        (bots::takes_care(temper_) && member.facts.topic == topic_kind::no_heartbeat))
      cleared_.set(index);
    if (!cleared_[index]) suspects.push_back(member.value);
  }
  if (suspects.empty() || (suspects.size() > 1 && view.stage != stage_kind::report)) {
    new_clue_ = false;
    return nullptr;
  }
  const std::int64_t look = suspects[random_.below(suspects.size())];
  const Interaction* button = button_of(view, page, line_kind::member, interaction_kind::accuse,
                                        [&](const Line& member) { return member.value == look; });
  named_ = button == nullptr;  // in a game that it has taken over
  return button;
}

}  // namespace nightshift::lab::patrol
