// A player who follows a file of inputs, in JSON Lines. See docs/lab.md.
#pragma once

#include <deque>
#include <optional>

#include "shared/text/text_file.hpp"
#include "tools/lab/bots/bot.hpp"

namespace nightshift::lab {

inline constexpr std::size_t max_inputs_file_bytes = std::size_t{32} << 20U;

// One line of the file: what changes once the game is at `tick`.
struct InputChange {
  Ticks tick{0};
  std::optional<float> forward;
  std::optional<float> strafe;
  std::optional<float> yaw;
  std::optional<float> pitch;
  std::optional<bool> light;
  std::optional<bool> use;
  std::optional<bool> shove;
  std::optional<bool> flash;
  std::optional<std::uint32_t> shown;
  std::optional<bool> throw_ball;
  std::optional<bool> hold_breath;
  Interaction request;  // no request if the kind is empty
};

// Throws BadInput, with the line and the cause.
std::vector<InputChange> parse_inputs(const TextFile& file);

class ScriptedPlayer final : public bots::Bot {
 public:
  // `changes` must outlive the player.
  explicit ScriptedPlayer(std::span<const InputChange> changes) : changes_(changes) {}

  Input play(const View& view, std::span<const Event> events) override;
  std::optional<Interaction> take_request() override;

 private:
  std::span<const InputChange> changes_;
  std::optional<Input> input_;
  std::deque<Interaction> requests_;
};

}  // namespace nightshift::lab
