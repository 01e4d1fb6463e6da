#include "server/session/resimulate.hpp"

#include "proto/replay.pb.h"
#include "server/modes/rule_files.hpp"
#include "server/session/recorded_commands.hpp"
#include "server/sim/state_hash.hpp"
#include "server/sim/step.hpp"
#include "server/sim/views.hpp"
#include "shared/footage/showing.hpp"
#include "shared/net/wire/checked.hpp"
#include "shared/net/wire/views.hpp"
#include "shared/text/bad_input.hpp"
#include "shared/text/plain_text.hpp"

namespace nightshift::session {
namespace {

sim::Rules recorded_rules(const replay::Replay& replay) {
  const auto file = [&](const pb::TextFile& recorded) {
    return TextFile{replay.name() + ": " + plain_text(recorded.name()), recorded.text()};
  };
  // The recorded tuning files override the built-in tuning, which supplies any keys added since the
  // recording.
  modes::RuleFiles files = modes::built_in_rule_files(replay.briefing().mode);
  if (const modes::CampaignRules* campaign = modes::find_mode(files.mode).campaign) {
    std::erase_if(files.tuning,
                  [&](const TextFile& tuning) { return tuning.name == campaign->nights_file; });
  }
  modes::replace_site(files, file(replay.header().level()));
  for (const pb::TextFile& tuning : replay.header().tuning()) files.tuning.push_back(file(tuning));
  return modes::parse_rules(files);
}

}  // namespace

std::optional<Ticks> resimulate(
    replay::Replay& replay,
    const std::function<void(const sim::Rules&, const sim::State&)>& visit) {
  const sim::Rules rules = recorded_rules(replay);
  sim::State state = sim::start(rules, replay.header().seed());
  View simulated;
  View recorded;
  sim::Events events;
  for (Ticks tick{0}; tick <= replay.length(); ++tick) {
    const pb::ReplayFrame& frame = replay.frame(tick);
    try {
      for (const pb::Command& command : frame.commands())
        sim::apply(rules, state, decode_command(command));
    } catch (const net::BadMessage&) {
      return tick;
    } catch (const modes::BadSave& error) {
      throw BadInput(replay.name() + ": " + error.what());
    }
    events.clear();
    if (tick > state.tick) sim::step(rules, state, {}, events);

    sim::fill_view(rules, state, std::nullopt, simulated);
    net::from_proto(frame.snapshot(), recorded);
    // Thoughts come from the script, which is not run again, so the recorded thought is copied.
    if (recorded.mind) simulated.mind->thought = recorded.mind->thought;
    // No rule depends on footage, so another version may show other footage, or none.
    for (View* view : {&simulated, &recorded})
      std::erase_if(view->panels,
                    [](const Panel& panel) { return panel.kind == panel_kind::footage; });
    const auto same = [](const Event& event, const pb::Event& other) {
      return event == net::from_proto(other);
    };
    if (static_cast<std::uint32_t>(sim::state_hash(state)) != frame.hash() ||
        simulated != recorded || !std::ranges::equal(events, frame.events(), same)) {
      return tick;
    }
    visit(rules, state);
  }
  return std::nullopt;
}

}  // namespace nightshift::session
