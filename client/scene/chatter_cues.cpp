#include "client/scene/chatter_cues.hpp"

namespace nightshift::scene {
namespace {

bool is_viewer(EntityId player, const View& view) {
  return view.self && view.self->entity == player;
}

}  // namespace

std::vector<Cue> pin_cues(const client::FrameState& frame_state) {
  std::vector<Cue> cues;
  for (const client::Pin& pin : frame_state.chatter.pins) {
    if (pin.age > 0) continue;
    cues.push_back({audio::shared_sound("pin")});
    if (!is_viewer(pin.player, frame_state.view)) cues.back().position = pin.at;
  }
  return cues;
}

void add_chatter_cues(const client::FrameState& frame_state, std::vector<Cue>& cues) {
  const auto is_news = [&](const client::ChatLine& line) {
    return line.age == 0 && !is_viewer(line.speaker, frame_state.view);
  };
  if (std::ranges::any_of(frame_state.chatter.lines, is_news))
    cues.push_back({audio::shared_sound("chat_line")});
  for (Cue& cue : pin_cues(frame_state)) {
    if (cue.position) cue.grade = Loudness::here;
    cues.push_back(std::move(cue));
  }
}

}  // namespace nightshift::scene
