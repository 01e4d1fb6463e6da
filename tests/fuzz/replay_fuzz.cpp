// Fuzzes reading and resimulating replays. A checksum would stop nearly every mutation, so an input
// that is a ReplayChunk is also packed into a replay file.
#include "proto/replay.pb.h"
#include "server/session/game.hpp"
#include "server/session/resimulate.hpp"
#include "shared/net/wire/framing.hpp"
#include "shared/replay/replay_format.hpp"
#include "shared/text/bad_input.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/fuzz/yard.hpp"

namespace nightshift {
namespace {

void examine(std::string file) {
  try {
    replay::Replay replay("fuzz", std::move(file));
    session::resimulate(replay, [](const sim::Rules&, const sim::State&) {});
  } catch (const BadInput&) {  // NOLINT(bugprone-empty-catch): a clear refusal is a right result
  }
}

}  // namespace

void fuzz(std::string_view input) {
  examine(std::string(input));
  pb::ReplayChunk frames;
  if (!net::parse_frame(input, frames)) return;
  pb::ReplayChunk header;
  header.set_allocated_header(frames.release_header());
  examine(replay::replay_signature() + replay::pack_chunk(header) + replay::pack_chunk(frames));
}

std::vector<std::string> seed_inputs() {
  std::vector<std::string> seeds;
  for (const char* mode : {"classic", "overtime", "funhouse"}) {
    modes::RuleFiles files = modes::built_in_rule_files(mode);
    if (files.mode != "funhouse") files.level.text = yard;
    files.tuning.push_back({"t", "grinny.grace = 0\ntapes = {count = 1, delay = 0}"});
    std::string file;
    const sim::Seat seat{0};
    const std::array<sim::Command, 3> scene{
        sim::command::Begin{{.opponent = "careless", .cells = 19}},
        sim::command::PlaceGrinny{{1, 0, 1}, 1},
        sim::command::Steer{seat, {.forward = 1, .flash = true, .shown = 1}}};
    session::Game game(
        session::make_setup(files, {}), 1, {&seat, 1},
        [&](const session::ReplayPiece& piece) { file += piece(); }, scene);
    for (sim::Events events; game.state().tick < Ticks(3);) game.advance(events);
    game.stop_recording();
    seeds.push_back(file);

    std::string_view rest = file;
    replay::take_signature(rest);
    std::string& whole = seeds.emplace_back();
    for (pb::ReplayChunk chunk; !rest.empty(); whole += chunk.SerializeAsString())
      replay::take_chunk(rest, chunk);
  }
  return seeds;
}

}  // namespace nightshift
