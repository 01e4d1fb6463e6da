// Records a replay of a game while it is played.
//
// A tick only notes its commands and its hash. The costly part is to compute the views and compress
// them. That work is packaged as a ReplayPiece, which any thread can run, and which simulates those
// ticks again.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "server/session/setup.hpp"
#include "server/sim/command.hpp"

namespace nightshift::session {

// Returns the next bytes of the file; or throws std::runtime_error, if the recording is given up.
using ReplayPiece = std::function<std::string()>;

// The sink is given each piece in order, and may call the piece at any later time.
using ReplaySink = std::function<void(ReplayPiece)>;

// A sealed replay has only what a spectator saw: no seed, commands or hashes.
enum class ReplayKind : std::uint8_t { whole, sealed };

class Recorder {
 public:
  Recorder(std::shared_ptr<const Setup> setup, std::uint64_t seed, const sim::State& start,
           ReplaySink sink, ReplayKind kind);

  // Returns false if so many commands have come between two ticks that the recording has to be
  // given up. The sink is then given a piece that throws.
  bool add(const sim::Command& command);

  // Fill this with what Grinny is thinking, from this frame on.
  Thought& new_thought() { return reel_.thoughts.emplace_back(); }

  // Ends the frame for the tick that `state` is at.
  void end_frame(const sim::State& state);

  void close();

  // The ticks of one chunk.
  struct Reel {
    struct Frame {
      Ticks tick;
      std::size_t commands_end;
      std::size_t thought;
      std::uint32_t hash;
    };
    sim::State start;
    std::vector<Thought> thoughts;  // the first is carried over from the reel before
    std::vector<sim::Command> commands;
    std::vector<Frame> frames;
  };

 private:
  void hand_over(bool last);

  std::shared_ptr<const Setup> setup_;
  ReplaySink sink_;
  bool sealed_;
  Reel reel_;
};

}  // namespace nightshift::session
