#include "server/modes/night_watch/saves/save_check.hpp"

#include <algorithm>
#include <ranges>

#include "server/modes/night_watch/rules/checkpoint/visitors.hpp"
#include "server/modes/night_watch/rules/sanity.hpp"
#include "server/modes/night_watch/saves/field_walk.hpp"
#include "server/modes/night_watch/saves/save.hpp"

namespace nightshift::night_watch {
namespace {

struct Checks {
  void operator()(const NightState& mode_state) const {
    require_sound(mode_state.clock.night < night_count, "night");
    require_sound(mode_state.stage == Stage::office || mode_state.stage == Stage::round ||
                      mode_state.stage == Stage::report,
                  "stage");
    require_sound(mode_state.stage == Stage::report ? mode_state.clock.hour == last_hour
                                                    : mode_state.clock.hour < last_hour,
                  "hour");
    require_sound(mode_state.sanity >= 0 && mode_state.sanity <= full_sanity, "sanity");
    require_sound(mode_state.batteries[0].charge >= 0 && mode_state.batteries[0].charge <= 1,
                  "charge");
    require_sound(mode_state.cast.size() == cast_size, "cast");
    for (std::uint32_t slot = 0; slot < slot_count; ++slot)
      require_sound(std::ranges::count(mode_state.items, std::optional(slot), &Item::slot) <= 1,
                    "slot");
  }

  void operator()(const Item& item) const {
    require_sound(item.slot.value_or(0) < slot_count, "slot");
    require_sound(item.uses > 0, "uses");
  }

  void operator()(const Task& task) const {
    require_sound(task.subject < (task.kind == TaskKind::chore ? chore_names.size() : cast_size),
                  "subject");
  }

  void operator()(const Occasion& occasion) const {
    const std::uint32_t which = occasion.which.value_or(0);
    if (occasion.deed == Deed::chore) require_sound(which < chore_names.size(), "which");
    if (occasion.deed == Deed::item || occasion.deed == Deed::mislay)
      require_sound(which < item_names.size(), "which");
    if (occasion.deed == Deed::clue) require_sound(which < clue_source_names.size(), "which");
    if (occasion.deed == Deed::mail) require_sound(which < lesson_names.size(), "which");
    if (occasion.deed == Deed::visitor || occasion.deed == Deed::exit)
      require_sound(which <= static_cast<std::uint32_t>(Guise::manner), "which");
    if (occasion.deed == Deed::excuse) require_sound(which < pass_fields, "which");
  }

  void operator()(const Mystery& mystery) const {
    std::vector<std::uint32_t> members = mystery.order;
    std::ranges::sort(members);
    require_sound(std::ranges::equal(members, std::views::iota(std::size_t{0}, cast_size)),
                  "order");
    require_sound(mystery.named.value_or(0) < cast_size, "named");
  }

  void operator()(const Checkpoint& checkpoint) const {
    require_sound(checkpoint.visitors.size() <= max_visitors, "visitors");
    for (const Acquaintance& known : checkpoint.crew)
      require_sound(static_cast<std::size_t>(known.excuse.value_or(Flaw::photo)) < pass_fields,
                    "excuse");
  }

  void operator()(const Visitor& visitor) const {
    require_sound(visitor.quirk.value_or(0) < pose_kind::quirks.size(), "quirk");
  }

  void operator()(const Clue& clue) const {
    if (clue.source == ClueSource::mark) require_sound(clue.place < cast_size, "place");
  }
};

}  // namespace

void require_sound(bool sound, const char* field) {
  if (!sound) throw modes::BadSave::damaged(std::string("'") + field + "' has no such value");
}

void check_save(NightState& mode_state) { for_each_part(mode_state, Checks()); }

}  // namespace nightshift::night_watch
