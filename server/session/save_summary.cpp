#include "server/session/save_summary.hpp"

#include <fmt/core.h>
#include "server/modes/registry.hpp"

namespace nightshift::session {
namespace {

modes::SavePoint inspect(const std::string& save) {
  return modes::campaign_mode().campaign->inspect_save(save);
}

std::optional<modes::SavePoint> read_unless_damaged(const std::string& save) {
  try {
    return inspect(save);
  } catch (const modes::NewerSave&) {
    throw;
  } catch (const modes::BadSave&) {
    return std::nullopt;
  }
}

std::optional<UsableSave> try_using(const store::SavedGame& game) {
  try {
    return usable_save(game);
  } catch (const modes::BadSave&) {
    return std::nullopt;
  }
}

}  // namespace

UsableSave usable_save(const store::SavedGame& game) {
  const std::optional<modes::SavePoint> first_hour = read_unless_damaged(game.first_hour);
  const std::optional<modes::SavePoint> latest =
      first_hour ? read_unless_damaged(game.latest) : inspect(game.latest);
  const modes::SavePoint& point = latest ? *latest : *first_hour;
  UsableSave usable{.game = game, .hour = point.hour};
  usable.choices.set_night(point.choices.night);
  usable.choices.set_campaign(point.choices.campaign);
  usable.choices.set_safe_room(point.choices.safe_room);
  if (!latest) {
    usable.game.latest = game.first_hour;
    usable.notice = fmt::format(
        "The last hour's save is damaged, so the game goes on from the start of night {}.",
        point.choices.night);
  } else if (!first_hour) {
    usable.game.first_hour = game.latest;
    usable.notice = fmt::format(
        "The save of this night's start is damaged, so a lost night will start again at {:02}:00.",
        point.hour);
  }
  return usable;
}

std::vector<UsableSave> restorable_saves(const std::optional<UsableSave>& own,
                                         const std::vector<store::KeptGame>& kept) {
  std::vector<UsableSave> saves;
  if (own && own->game.finished) saves.push_back(*own);
  for (const store::KeptGame& one : kept) {
    if (const std::optional<UsableSave> usable = try_using(one.game))
      saves.emplace_back(*usable).kept_id = one.id;
  }
  return saves;
}

void summarise(const std::optional<UsableSave>& own, const std::vector<UsableSave>& restorable,
               pb::SaveSummary& summary) {
  if (own) {
    summary.set_status(own->game.finished ? pb::SaveSummary::FINISHED : pb::SaveSummary::READY);
    *summary.mutable_choices() = own->choices;
    summary.set_hour(own->hour);
    summary.set_notice(own->notice);
  }
  for (const UsableSave& save : restorable) {
    pb::SaveSummary::Kept& kept = *summary.add_kept();
    *kept.mutable_choices() = save.choices;
    kept.set_hour(save.hour);
    kept.set_finished(save.game.finished);
    kept.set_written(save.game.written);
  }
}

int progress_of(const store::SavedGame& game) {
  const std::optional<UsableSave> usable = try_using(game);
  if (!usable) return 0;
  // A single night can be started afresh at any time, so any campaign is worth more.
  const std::uint32_t head_start =
      usable->choices.campaign() ? modes::campaign_mode().campaign->nights : 0;
  return static_cast<int>(24 * (head_start + usable->choices.night()) + usable->hour);
}

}  // namespace nightshift::session
