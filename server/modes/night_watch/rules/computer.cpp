#include "server/modes/night_watch/rules/computer.hpp"

#include <algorithm>
#include <ranges>

#include "server/modes/night_watch/rules/cast.hpp"
#include "server/modes/night_watch/rules/checkpoint/roster.hpp"
#include "server/modes/night_watch/rules/clues.hpp"
#include "server/modes/night_watch/rules/items.hpp"
#include "server/modes/night_watch/rules/messages.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"

namespace nightshift::night {
namespace {

// In the order of ComputerPage.
constexpr std::array page_names{panel_kind::mail, panel_kind::crew_list, panel_kind::shop,
                                panel_kind::cctv, panel_kind::suspects};
constexpr auto page_titles =
    std::to_array<std::string_view>({"Mail", "Crew", "Shop", "CCTV", "Cast"});

std::string capitalised(std::string_view words) {
  std::string text(words);
  if (text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

// The newest is listed first.
std::size_t letter_at(const NightState& own, std::size_t line) {
  return own.mail.size() - 1 - line;
}

void describe_mail(const Facts& facts, Panel& panel, View& view) {
  const NightState& own = facts.own;
  for (std::size_t line = 0; line < own.mail.size(); ++line) {
    const Letter& letter = own.mail[letter_at(own, line)];
    add_line(panel, line_kind::letter, letter.from, letter.subject, letter.read ? 0 : 1);
    offer(view, interaction_kind::read, letter.subject, std::to_string(line));
  }
  if (!own.screen.chosen) return;
  const Letter& letter = own.mail[*own.screen.chosen];
  add_line(panel, line_kind::field, "From", letter.from);
  add_line(panel, line_kind::field, "Subject", letter.subject);
  add_paragraphs(panel, letter.text);
}

void describe_shop(const Facts& facts, Panel& panel, View& view) {
  const bool room = facts.own.items.size() < max_items;
  for (std::size_t line = 0; line < facts.tuning.shop.size(); ++line) {
    const Ware& ware = facts.tuning.shop[line];
    const std::string name = capitalised(title_of(ware.item));
    add_line(panel, line_kind::ware, name, ware.use, ware.price);
    if (room && ware.price <= facts.own.money)
      offer(view, interaction_kind::buy, name, std::to_string(line));
  }
  add_line(panel, line_kind::text, {},
           room ? "The courier leaves it somewhere in the building. Your pager will say where."
                : "Orders are held until the last ones have been used.");
}

void describe_cameras(const Facts& facts, Panel& panel, View& view) {
  const Site* camera = camera_in_use(facts);
  if (camera == nullptr)
    return add_line(panel, line_kind::text, {}, "NO SIGNAL. The generator is down.");
  const std::vector<Site>& cameras = facts.building.cameras;
  for (std::size_t index = 0; index < cameras.size(); ++index)
    offer(view, interaction_kind::camera, facts.room_name(cameras[index].room),
          std::to_string(index));
  panel.title = facts.room_name(camera->room);
  panel.subject = camera_entity;
  for (const Clue& clue : facts.own.mystery.clues | std::views::reverse) {
    if (clue.source == ClueSource::cctv && clue.found && &cameras[clue.place] == camera)
      return add_paragraphs(panel, clue.text);
  }
}

void describe_suspects(const Facts& facts, Panel& panel, View& view) {
  const Mystery& mystery = facts.own.mystery;
  for (std::uint32_t index = 0; index < cast_size; ++index) {
    const std::string& name = facts.member_name(index);
    add_line(panel, line_kind::member, name, std::string(health_of(facts, facts.own.cast[index])),
             index);
    if (!mystery.named)
      offer(view, interaction_kind::accuse, joined({"Name ", name}), std::to_string(index));
  }
  if (mystery.named) {
    add_line(panel, line_kind::text, {},
             joined({"You have named ", facts.member_name(*mystery.named), "."}));
  } else if (const auto chosen = facts.own.screen.chosen) {
    add_line(panel, line_kind::text, {},
             joined({"Name ", facts.member_name(*chosen),
                     " as the one that Grinny wears? You can name only one, once."}));
    offer(view, interaction_kind::confirm, joined({"Yes, it is ", facts.member_name(*chosen)}));
  } else {
    add_line(panel, line_kind::text, {},
             facts.own.stage == Stage::report
                 ? "The van is outside. This is your last chance to name one."
                 : "Grinny wears one of them. Each clue rules some out. Name one by the end of the "
                   "last night.");
  }
  for (const Clue& clue : mystery.clues | std::views::reverse) {
    if (clue.found) add_line(panel, line_kind::clue, clue.title, clue.text);
  }
}

void describe_computer(const Facts& facts, View& view) {
  const ComputerPage page = facts.own.screen.page;
  for (std::size_t index = 0; index < page_names.size(); ++index)
    offer(view, interaction_kind::page, std::string(page_titles.at(index)),
          std::string(page_names.at(index)));
  Panel& panel =
      add_panel(view, name_in(page_names, page), std::string(name_in(page_titles, page)));
  if (page == ComputerPage::mail) describe_mail(facts, panel, view);
  if (page == ComputerPage::crew_list) describe_crew_list(facts, panel);
  if (page == ComputerPage::shop) describe_shop(facts, panel, view);
  if (page == ComputerPage::cctv) describe_cameras(facts, panel, view);
  if (page == ComputerPage::suspects) describe_suspects(facts, panel, view);
  offer(view, interaction_kind::close, "Log off");
}

void read_letter(const Shift& shift, std::size_t letter) {
  shift.own.screen.chosen = static_cast<std::uint32_t>(letter);
  shift.own.mail[letter].read = true;
}

void watch_camera(const Shift& shift, std::uint32_t camera) {
  shift.own.screen.chosen = camera;
  if (!shift.own.power) return;
  while (const auto clue = unfound_clue(shift.own, ClueSource::cctv, camera))
    discover(shift, *clue);
}

// The mail opens at the oldest letter that is unread.
void turn_to(const Shift& shift, ComputerPage page) {
  NightState& own = shift.own;
  own.screen.page = page;
  own.screen.chosen.reset();
  if (page == ComputerPage::cctv) watch_camera(shift, 0);
  if (page != ComputerPage::mail || own.mail.empty()) return;
  const auto unread = std::ranges::find(own.mail, false, &Letter::read);
  read_letter(shift,
              std::min(static_cast<std::size_t>(unread - own.mail.begin()), own.mail.size() - 1));
}

void buy(const Shift& shift, const Ware& ware) {
  shift.own.money -= ware.price;
  const std::uint32_t room = deliver(shift, ware.item).room;
  shift.report(event_kind::bought);
  page(shift,
       joined({capitalised(title_of(ware.item)), " delivered: ", shift.room_name(room), "."}));
}

void name_suspect(const Shift& shift) {
  shift.own.mystery.named = shift.own.screen.chosen;
  const Passage& receipt = shift.tuning.naming_receipt;
  send_mail(shift,
            {receipt.title, "Your nomination",
             filled(receipt.text, {{"named", shift.member_name(*shift.own.mystery.named)}})});
}

void work_computer(const Shift& shift, const Interaction& interaction) {
  const std::uint32_t number = number_in(interaction.option);
  const std::string& kind = interaction.kind;
  if (kind == interaction_kind::page)
    turn_to(shift, static_cast<ComputerPage>(std::ranges::find(page_names, interaction.option) -
                                             page_names.begin()));
  if (kind == interaction_kind::read) read_letter(shift, letter_at(shift.own, number));
  if (kind == interaction_kind::buy) buy(shift, shift.tuning.shop[number]);
  if (kind == interaction_kind::camera) watch_camera(shift, number);
  if (kind == interaction_kind::accuse) shift.own.screen.chosen = number;
  if (kind == interaction_kind::confirm) name_suspect(shift);
}

void log_on(const Shift& shift, std::uint32_t /*index*/) {
  open_screen(shift, ScreenKind::computer);
  turn_to(shift, ComputerPage::mail);
}

}  // namespace

const Site* camera_in_use(const Facts& facts) {
  const Screen& screen = facts.own.screen;
  const bool watching =
      screen.kind == ScreenKind::computer && screen.page == ComputerPage::cctv && facts.own.power;
  return watching ? &facts.building.cameras[screen.chosen.value_or(0)] : nullptr;
}

constexpr Use computer_use{
    find_fixture<Usable::computer, Fixture::computer>,
    [](const Facts&, std::uint32_t) { return Prompt{true, "Use the computer"}; }, log_on};
constexpr ScreenRules computer_screen{screen_kind::computer, describe_computer, work_computer};

}  // namespace nightshift::night
