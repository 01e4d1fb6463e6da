#include "server/session/recorder.hpp"

#include "proto/replay.pb.h"
#include "server/session/recorded_commands.hpp"
#include "server/sim/state_hash.hpp"
#include "server/sim/step.hpp"
#include "server/sim/views.hpp"
#include "shared/net/wire/briefing.hpp"
#include "shared/net/wire/fields.hpp"
#include "shared/net/wire/views.hpp"
#include "shared/replay/replay_format.hpp"

namespace nightshift::session {
namespace {

constexpr std::size_t max_commands_in_chunk = 64 * replay::frames_in_chunk;

void record_file(const TextFile& file, pb::TextFile& out) {
  out.set_name(file.name.substr(file.name.rfind('/') + 1));  // replays get shared: omit the folder
  out.set_text(file.text);
}

std::string encode_header(const Setup& setup, std::uint64_t seed, bool sealed) {
  pb::ReplayChunk chunk;
  pb::ReplayHeader& header = *chunk.mutable_header();
  net::to_proto(briefing_of(setup), *header.mutable_briefing());
  header.set_rules_version(sim::rules_version);
  header.set_sealed(sealed);
  if (!sealed) {
    header.set_seed(seed);
    record_file(setup.files.level, *header.mutable_level());
    for (const TextFile& file : setup.files.tuning) record_file(file, *header.add_tuning());
  }
  return replay::replay_signature() + replay::pack_chunk(chunk);
}

std::string encode_reel(const sim::Rules& rules, const Recorder::Reel& reel, bool sealed,
                        bool last) {
  // A whole chunk would be thousands of small messages, so one frame is filled again and again.
  std::string chunk;
  pb::ReplayFrame out;
  sim::State state = reel.start;
  View view;
  sim::Events events;
  std::size_t next = 0;
  for (const Recorder::Reel::Frame& frame : reel.frames) {
    out.clear_commands();
    out.clear_events();
    for (; next < frame.commands_end; ++next) {
      sim::apply(rules, state, reel.commands[next]);
      if (!sealed) encode_command(reel.commands[next], *out.add_commands());
    }
    events.clear();
    if (frame.tick > state.tick) sim::step(rules, state, {}, events);
    sim::fill_view(rules, state, std::nullopt, view);
    view.mind->thought = reel.thoughts[frame.thought];
    net::to_proto(view, *out.mutable_snapshot());
    for (const Event& event : events) net::to_proto(event, *out.add_events());
    out.set_hash(frame.hash);
    net::append_field<pb::ReplayChunk::kFramesFieldNumber>(out, chunk);
  }
  pb::ReplayChunk ending;
  ending.set_last(last);
  ending.AppendToString(&chunk);
  return replay::pack_serialised_chunk(chunk);
}

}  // namespace

Recorder::Recorder(std::shared_ptr<const Setup> setup, std::uint64_t seed, const sim::State& start,
                   ReplaySink sink, ReplayKind kind)
    : setup_(std::move(setup)),
      sink_(std::move(sink)),
      sealed_(kind == ReplayKind::sealed),
      reel_{.start = start, .thoughts = {{}}} {
  sink_([kept = setup_, seed, sealed = sealed_] { return encode_header(*kept, seed, sealed); });
}

bool Recorder::add(const sim::Command& command) {
  reel_.commands.push_back(command);
  if (reel_.commands.size() <= max_commands_in_chunk) return true;
  sink_([]() -> std::string { throw std::runtime_error("too many commands came in two seconds"); });
  return false;
}

void Recorder::end_frame(const sim::State& state) {
  reel_.frames.push_back({state.tick, reel_.commands.size(), reel_.thoughts.size() - 1,
                          sealed_ ? 0 : static_cast<std::uint32_t>(sim::state_hash(state))});
  if (reel_.frames.size() < replay::frames_in_chunk) return;
  Reel next{.start = state, .thoughts = {reel_.thoughts.back()}};
  hand_over(false);
  reel_ = std::move(next);
}

void Recorder::close() { hand_over(true); }

void Recorder::hand_over(bool last) {
  sink_([kept = setup_, reel = std::move(reel_), sealed = sealed_, last] {
    return encode_reel(kept->rules, reel, sealed, last);
  });
}

}  // namespace nightshift::session
