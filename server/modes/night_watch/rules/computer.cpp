#include "server/modes/night_watch/rules/computer.hpp"

#include <algorithm>
#include <ranges>

#include "server/modes/night_watch/rules/cameras.hpp"
#include "server/modes/night_watch/rules/cast.hpp"
#include "server/modes/night_watch/rules/checkpoint/roster.hpp"
#include "server/modes/night_watch/rules/clues.hpp"
#include "server/modes/night_watch/rules/items.hpp"
#include "server/modes/night_watch/rules/messages.hpp"
#include "server/modes/night_watch/rules/text_format.hpp"

namespace nightshift::night_watch {
namespace {

// In the order of ComputerPage.
constexpr std::array page_names{panel_kind::mail, panel_kind::crew_list, panel_kind::shop,
                                panel_kind::cctv, panel_kind::suspects};
constexpr auto page_titles =
    std::to_array<std::string_view>({"Mail", "Crew", "Shop", "CCTV", "Cast"});

// The newest is listed first.
std::size_t letter_at(const NightState& mode_state, std::size_t line) {
  return mode_state.mail.size() - 1 - line;
}

void describe_mail(const ConstContext& context, Panel& panel, View& view) {
  const NightState& mode_state = context.mode_state;
  for (std::size_t line = 0; line < mode_state.mail.size(); ++line) {
    const Letter& letter = mode_state.mail[letter_at(mode_state, line)];
    add_line(panel, line_kind::letter, letter.from, letter.subject, letter.read ? 0 : 1,
             letter.facts);
    panel.lines.back().chosen = mode_state.screen.chosen == letter_at(mode_state, line);
    offer(view, interaction_kind::read, letter.subject, std::to_string(line));
  }
  if (!mode_state.screen.chosen) return;
  const Letter& letter = mode_state.mail[*mode_state.screen.chosen];
  add_line(panel, line_kind::field, "From", letter.from);
  add_line(panel, line_kind::field, "Subject", letter.subject);
  add_paragraphs(panel, letter.text);
}

void describe_shop(const ConstContext& context, Panel& panel, View& view) {
  const bool room = context.mode_state.items.size() < max_items;
  for (std::size_t line = 0; line < context.tuning.shop.size(); ++line) {
    const Ware& ware = context.tuning.shop[line];
    const std::string name = capitalised(title_of(ware.item));
    add_line(panel, line_kind::ware, name, ware.use, ware.price, facts_of(ware.item));
    if (room && ware.price <= context.mode_state.money)
      offer(view, interaction_kind::buy, name, std::to_string(line), facts_of(ware.item));
  }
  add_line(panel, line_kind::text, {},
           room ? "The courier leaves it somewhere in the building. Your pager will say where."
                : "Orders are held until the last ones have been used.");
}

void describe_suspects(const ConstContext& context, Panel& panel, View& view) {
  const Mystery& mystery = context.mode_state.mystery;
  // The page must not tell of a suspect before the story has.
  const bool suspects = !mystery.clues.empty() || context.mode_state.stage == Stage::report;
  for (std::uint32_t index = 0; index < cast_size; ++index) {
    const std::string& name = context.member_name(index);
    const Health health = health_of(context, context.mode_state.cast[index]);
    add_line(panel, line_kind::member, name, std::string(health.words), index, about(health.topic));
    panel.lines.back().chosen = context.mode_state.screen.chosen == index;
    if (suspects && !mystery.named)
      offer(view, interaction_kind::accuse, joined({"Name ", name}), std::to_string(index),
            {.members = {index}});
  }
  if (mystery.named) {
    add_line(panel, line_kind::text, {},
             joined({"You have named ", context.member_name(*mystery.named), "."}), 0,
             about(topic_kind::named, {.members = {*mystery.named}}));
  } else if (const auto chosen = context.mode_state.screen.chosen) {
    add_line(panel, line_kind::text, {},
             joined({"Name ", context.member_name(*chosen),
                     " as the one that Grinny wears? You can name only one, once."}));
    offer(view, interaction_kind::confirm, joined({"Yes, it is ", context.member_name(*chosen)}));
  } else if (suspects) {
    add_line(panel, line_kind::text, {},
             context.mode_state.stage == Stage::report
                 ? "The van has come. This is your last chance to name one."
                 : "Grinny wears one of them. Each clue rules some out. Name one by the end of the "
                   "last night.");
  }
  for (std::uint32_t index = 0; index < cast_size; ++index) {
    if (!mystery.has_looked_into(index)) continue;
    const bool grinned = index == mystery.possessed();
    add_line(panel, line_kind::text, {},
             joined({"The heart of ", context.member_name(index),
                     grinned ? " grinned back." : " is only clockwork."}),
             0,
             about(grinned ? topic_kind::grinning : topic_kind::clockwork, {.members = {index}}));
  }
  for (const Clue& clue : mystery.clues | std::views::reverse) {
    if (clue.found) add_line(panel, line_kind::clue, clue.title, clue.text, 0, facts_of(clue));
  }
}

void describe_computer(const ConstContext& context, View& view) {
  const ComputerPage page = context.mode_state.screen.page;
  for (std::size_t index = 0; index < page_names.size(); ++index)
    offer(view, interaction_kind::page, std::string(page_titles.at(index)),
          std::string(page_names.at(index)));
  Panel& panel =
      add_panel(view, name_in(page_names, page), std::string(name_in(page_titles, page)));
  if (page == ComputerPage::mail) describe_mail(context, panel, view);
  if (page == ComputerPage::crew_list) describe_crew_list(context, panel);
  if (page == ComputerPage::shop) describe_shop(context, panel, view);
  if (page == ComputerPage::cctv) describe_cameras(context, panel, view);
  if (page == ComputerPage::suspects) describe_suspects(context, panel, view);
  offer(view, interaction_kind::close, "Log off");
}

void read_letter(const Context& context, std::size_t letter) {
  context.mode_state.screen.chosen = static_cast<std::uint32_t>(letter);
  context.mode_state.mail[letter].read = true;
}

// The mail opens at the oldest letter that is unread.
void turn_to(const Context& context, ComputerPage page) {
  NightState& mode_state = context.mode_state;
  mode_state.screen.page = page;
  mode_state.screen.chosen.reset();
  mode_state.screen.screened.reset();
  if (page == ComputerPage::cctv) watch_camera(context, 0);
  if (page != ComputerPage::mail || mode_state.mail.empty()) return;
  const auto unread = std::ranges::find(mode_state.mail, false, &Letter::read);
  read_letter(context, std::min(static_cast<std::size_t>(unread - mode_state.mail.begin()),
                                mode_state.mail.size() - 1));
}

void buy(const Context& context, const Ware& ware) {
  context.mode_state.money -= ware.price;
  const std::uint32_t room = deliver(context, ware.item).room;
  context.report(event_kind::bought);
  Facts facts = about(topic_kind::delivered, facts_of(ware.item));
  facts.room = context.room_name(room);
  page(context,
       joined({capitalised(title_of(ware.item)), " delivered: ", context.room_name(room), "."}),
       std::move(facts));
}

void name_suspect(const Context& context) {
  context.mode_state.mystery.named = context.mode_state.screen.chosen;
  const Passage& receipt = context.tuning.naming_receipt;
  send_mail(context, {receipt.title, "Your nomination",
                      filled(receipt.text,
                             {{"named", context.member_name(*context.mode_state.mystery.named)}})});
}

void work_computer(const Context& context, const Interaction& interaction) {
  const std::uint32_t number = number_in(interaction.option);
  const std::string& kind = interaction.kind;
  if (kind == interaction_kind::page)
    turn_to(context, static_cast<ComputerPage>(std::ranges::find(page_names, interaction.option) -
                                               page_names.begin()));
  if (kind == interaction_kind::read) read_letter(context, letter_at(context.mode_state, number));
  if (kind == interaction_kind::buy) buy(context, context.tuning.shop[number]);
  if (kind == interaction_kind::camera) watch_camera(context, number);
  if (kind == interaction_kind::accuse) context.mode_state.screen.chosen = number;
  if (kind == interaction_kind::confirm) name_suspect(context);
}

void log_on(const Context& context, std::uint32_t /*index*/) {
  open_screen(context, ScreenKind::computer);
  turn_to(context, ComputerPage::mail);
}

}  // namespace

constexpr Use computer_use{
    find_fixture<Usable::computer, Fixture::computer>,
    [](const ConstContext&, std::uint32_t) { return Prompt{true, "Use the computer"}; }, log_on};
constexpr ScreenRules computer_screen{screen_kind::computer, describe_computer, work_computer};

}  // namespace nightshift::night_watch
