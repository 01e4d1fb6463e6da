#include "server/session/save_summary.hpp"

#include <fmt/core.h>

#include "server/modes/night_watch/saves/save.hpp"

namespace nightshift {
namespace {

std::optional<night_watch::NightState> read_unless_damaged(const std::string& save) {
  try {
    return night_watch::read_save(save);
  } catch (const night_watch::NewerSave&) {
    throw;
  } catch (const night_watch::BadSave&) {
    return std::nullopt;
  }
}

std::optional<UsableSave> try_using(const SavedGame& game) {
  try {
    return usable_save(game);
  } catch (const night_watch::BadSave&) {
    return std::nullopt;
  }
}

}  // namespace

UsableSave usable_save(const SavedGame& game) {
  const std::optional<night_watch::NightState> first_hour = read_unless_damaged(game.first_hour);
  const std::optional<night_watch::NightState> latest =
      first_hour ? read_unless_damaged(game.latest) : night_watch::read_save(game.latest);
  const night_watch::NightState& own = latest ? *latest : *first_hour;
  UsableSave usable{.game = game, .hour = own.clock.hour};
  usable.choices.set_night(own.choices.night);
  usable.choices.set_campaign(own.choices.campaign);
  usable.choices.set_safe_room(own.choices.safe_room);
  if (!latest) {
    usable.game.latest = game.first_hour;
    usable.notice = fmt::format(
        "The last hour's save is damaged, so the game goes on from the start of night {}.",
        own.choices.night);
  } else if (!first_hour) {
    usable.game.first_hour = game.latest;
    usable.notice = fmt::format(
        "The save of this night's start is damaged, so a lost night will start again at {:02}:00.",
        own.clock.hour);
  }
  return usable;
}

std::vector<UsableSave> restorable_saves(const std::optional<UsableSave>& own,
                                         const std::vector<KeptGame>& kept) {
  std::vector<UsableSave> saves;
  if (own && own->game.finished) saves.push_back(*own);
  for (const KeptGame& one : kept) {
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

int progress_of(const SavedGame& game) {
  const std::optional<UsableSave> usable = try_using(game);
  return usable ? static_cast<int>(24 * usable->choices.night() + usable->hour) : 0;
}

}  // namespace nightshift
