#include "server/session/campaign.hpp"

#include <fmt/core.h>

#include "shared/text/plain_text.hpp"

namespace nightshift::session {
namespace {

sim::Choices choices_for(const modes::CampaignRules& rules, const pb::Choices& asked,
                         const SessionOptions& options) {
  if (asked.night() > rules.nights) {
    throw ops::Refused(pb::Refusal::BAD_VALUE,
                       fmt::format("The nights are numbered from 1 to {}.", rules.nights));
  }
  return {std::max(asked.night(), 1U), asked.campaign(), asked.safe_room(), options.sandbox,
          options.candid};
}

const UsableSave& save_asked_for(const pb::Join& join,
                                 const std::optional<OpenedProfile>& profile) {
  if (!profile) throw ops::Refused(pb::Refusal::BAD_VALUE, "Going on from a save needs a profile.");
  if (join.restore() > profile->restorable.size()) {
    throw ops::Refused(pb::Refusal::UNAVAILABLE,
                       fmt::format("That profile has {} campaigns to restore, and no number {}.",
                                   profile->restorable.size(), join.restore()));
  }
  if (join.restore() > 0) return profile->restorable[join.restore() - 1];
  const pb::SaveSummary& summary = profile->summary;
  if (summary.status() == pb::SaveSummary::NONE)
    throw ops::Refused(pb::Refusal::UNAVAILABLE, "That profile has no save.");
  if (summary.status() == pb::SaveSummary::FINISHED)
    throw ops::Refused(pb::Refusal::UNAVAILABLE, "That profile's game has reached its ending.");
  if (!profile->saved) throw ops::Refused(pb::Refusal::UNAVAILABLE, summary.problem());
  return *profile->saved;
}

void require_no_unfinished_save(const pb::SaveSummary& summary) {
  if (summary.status() == pb::SaveSummary::READY) {
    throw ops::Refused(
        pb::Refusal::SAVE_EXISTS,
        fmt::format("A new game would replace that profile's save, at night {}, {:02}:00.",
                    summary.choices().night(), summary.hour()));
  }
  if (summary.status() == pb::SaveSummary::UNREADABLE)
    throw ops::Refused(pb::Refusal::SAVE_EXISTS,
                       summary.problem() + " A new game would replace it.");
}

}  // namespace

Campaign::Campaign(const modes::CampaignRules& rules, const pb::Join& join,
                   const SessionOptions& options, std::optional<OpenedProfile> profile,
                   Profile::Done told)
    : rules_(rules),
      fresh_(choices_for(rules, join.choices(), options)),
      seed_chosen_(options.seed.has_value()),
      opening_{fresh_},
      told_(std::make_shared<Profile::Done>(std::move(told))) {
  if (profile) profile_ = std::move(profile->writer);
  if (join.from_save() || join.restore() > 0) {
    go_on_from(save_asked_for(join, profile), options);
  } else if (profile_ && !join.replace()) {
    require_no_unfinished_save(profile->summary);
  }
  if (join.replay() == pb::Join::REPLAY_WHOLE && next_secrecy() == Secrecy::from_all) {
    throw ops::Refused(
        pb::Refusal::SEALED,
        "This campaign's replay would be sealed, to keep its secrets: it has no commands.");
  }
}

void Campaign::go_on_from(const UsableSave& save, const SessionOptions& options) {
  saved_ = save.game;
  notice_ = save.notice;
  // A damaged save is kept too, since somebody might yet mend it.
  const bool replaces = save.kept_id != 0 || !save.notice.empty();
  replacement_ = replaces ? std::optional(Profile::Replacement{save.kept_id}) : std::nullopt;
  unwritten_ = std::exchange(saved_.finished, false) || replaces;
  fresh_ = choices_for(rules_, save.choices, options);
  opening_ = {fresh_, saved_.latest};
  if (fresh_.campaign) fresh_.night = 1;
}

void Campaign::check_opening() const {
  try {
    if (!opening_.save.empty()) rules_.inspect_save(opening_.save);
  } catch (const modes::BadSave& error) {
    throw ops::Refused(pb::Refusal::UNAVAILABLE, error.what());
  }
}

Secrecy Campaign::next_secrecy() const {
  const sim::Choices& choices = opening_.choices;
  // The sandbox's panel tells everything anyway.
  if (!choices.campaign || choices.candid || choices.sandbox) return Secrecy::none;
  return seed_chosen_ && opening_.save.empty() ? Secrecy::from_onlookers : Secrecy::from_all;
}

void Campaign::game_began(const sim::State& state) {
  const modes::CampaignProgress progress = rules_.progress(state);
  secrecy_ = next_secrecy();
  hand_overs_ = progress.hand_overs;
  night_ = progress.night;
  ended_ = false;
  if (!opening_.save.empty()) {
    opening_.save = saved_.first_hour;
    if (std::exchange(unwritten_, false)) write();
  } else if (profile_) {
    if (saved_.finished) replacement_ = Profile::Replacement();
    const std::string save = rules_.write_save(state);
    saved_ = {save, save};
    write();
  }
}

void Campaign::follow(const sim::State& state) {
  const modes::CampaignProgress progress = rules_.progress(state);
  if (progress.outcome != modes::CampaignProgress::Outcome::undecided) {
    if (std::exchange(ended_, true)) return;
    if (progress.outcome == modes::CampaignProgress::Outcome::night_lost) {
      saved_.latest = saved_.first_hour = rules_.save_for_retry(saved_.first_hour, state);
      if (!opening_.save.empty()) opening_.save = saved_.first_hour;
    } else {
      saved_.finished = true;
      opening_ = {fresh_};
      secrecy_ = Secrecy::none;
    }
    return write();
  }
  if (std::exchange(hand_overs_, progress.hand_overs) == progress.hand_overs) return;
  const bool new_night = std::exchange(night_, progress.night) != progress.night;
  if (!new_night && !profile_) return;
  saved_.latest = rules_.write_save(state);
  if (new_night) opening_.save = saved_.first_hour = saved_.latest;
  write();
}

void Campaign::write() {
  if (!profile_) return;
  profile_->write(saved_, std::exchange(replacement_, std::nullopt),
                  [listener = std::weak_ptr(told_)](const std::string& problem) {
                    if (const auto told = listener.lock()) (*told)(problem);
                  });
}

void Campaign::check_adjustment(const sim::Rules& rules, const sim::State& state,
                                const std::string& operation) const {
  const std::vector<std::string> known = rules_.sandbox_operations(rules, state);
  if (known.empty()) {
    throw ops::Refused(pb::Refusal::NOT_ALLOWED,
                       "The sandbox needs a server that was started with --sandbox.");
  }
  if (std::ranges::find(known, operation) != known.end()) return;
  const auto nearest = std::ranges::min_element(known, {}, [&](const std::string& one) {
    return edit_distance(one, plain_text(operation, 64));
  });
  throw ops::Refused(pb::Refusal::BAD_VALUE,
                     fmt::format("The sandbox has no operation '{}'. The nearest is '{}'.",
                                 plain_text(operation, 64), *nearest));
}

}  // namespace nightshift::session
