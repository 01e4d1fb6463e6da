#include "server/modes/night_watch/saves/campaign_rules.hpp"

#include "server/modes/night_watch/rules/sandbox.hpp"
#include "server/modes/night_watch/saves/save.hpp"

namespace nightshift::night_watch {
namespace {

modes::CampaignProgress progress_in(const sim::State& state) {
  using enum modes::CampaignProgress::Outcome;
  const NightState& night = state_of(state);
  modes::CampaignProgress progress{undecided, night.clock.night, night.hand_overs};
  if (night.stage == Stage::ending) {
    const bool lost = night.ending == Ending::dismissed || night.ending == Ending::broken;
    progress.outcome = lost ? night_lost : finished;
  }
  return progress;
}

modes::SavePoint inspect_save(std::string_view save) {
  const NightState saved = read_save(save);
  return {saved.choices, saved.clock.hour};
}

// The lost night's report has named its stand-ins, so the retry must draw different stand-ins.
std::string save_for_retry(const std::string& first_hour, const sim::State& lost) {
  try {
    NightState again = read_save(first_hour);
    again.checkpoint.hidden = state_of(lost).checkpoint.hidden;
    return write_save(again);
  } catch (const modes::BadSave&) {
    return first_hour;  // there is no save, or else the retry will report what is wrong with it
  }
}

std::vector<std::string> operations_in(const sim::Rules& rules, const sim::State& state) {
  if (!state_of(state).choices.sandbox) return {};
  return sandbox_operations({rules, state});
}

}  // namespace

constexpr modes::CampaignRules campaign_rules{
    .nights = night_count,
    .nights_file = "campaign.toml",
    .progress = progress_in,
    .write_save = [](const sim::State& state) { return write_save(state_of(state)); },
    .inspect_save = inspect_save,
    .save_for_retry = save_for_retry,
    .sandbox_operations = operations_in};

}  // namespace nightshift::night_watch
