// All that the server knows of a game mode. Each folder beside this file defines one Mode, and
// registry.cpp lists them.
#pragma once

#include <memory>
#include <span>

#include "server/bots/bot.hpp"
#include "server/bots/noticing.hpp"
#include "server/modes/campaign_rules.hpp"
#include "server/sim/rules.hpp"

namespace nightshift::inline text {
class TomlTable;
}

namespace nightshift::bots {
struct Kit;
}

namespace nightshift::modes {

// A game against an opponent, once the choices that were left open have been filled in.
struct Match {
  sim::Choices choices;
  std::size_t seats = 1;  // for clients
  bool is_duel = false;   // the opponent is a player or a bot, and not Grinny
};

// For a mode whose Choices name an opponent.
struct MatchRules {
  // Throws BadInput, with a sentence for the player.
  Match (*settle)(const sim::Choices& asked);
  // How far back a flash may be judged, to make up for its player's latency.
  Ticks (*flash_rewind)(const sim::Tuning&);
  std::string_view human_opponent;       // the name that asks for another player
  std::span<const std::uint32_t> sizes;  // in cells
};

// The bot that the server plays in each seat whose Player is marked as a bot's.
struct ServerBot {
  struct Posting {
    const sim::Rules& rules;
    const sim::State& state;
    const bots::Kit* kit;  // null in a mode with no teammates
    sim::Seat seat;
    std::uint64_t seed;  // the game's
  };
  std::unique_ptr<bots::Bot> (*make)(const Posting&) = nullptr;
  bool is_teammate = false;  // the host may fill seats with it
  std::string_view script;   // the name of the mode's built-in bot for the kit; empty for none
};

// A place where a mode can be played. Its files are built in.
struct Site {
  std::string_view name;
  std::string_view level_file;   // empty for the mode's own
  std::string_view tuning_file;  // laid over the mode's; it may be empty
};

struct Difficulty {
  std::string_view name;
  std::string_view tuning_file;  // laid over the site's; it may be empty
};

// A kind of event that is counted for its player, and listed on their time card at the ending.
struct Tallied {
  std::string_view event;
  std::string_view label;
};

struct Mode {
  sim::ModeRules rules;

  // The mode's built-in files, which are under server/content.
  std::string_view level_file;
  std::span<const std::string_view> tuning_files;  // each overrides those before it
  std::span<const std::string_view> script_files;  // one for each of Grinny's behaviours
  // In a mode that gives these choices, the first of each is the default.
  std::span<const Site> sites;
  std::span<const Difficulty> difficulties;
  bool has_lesson = false;

  // What the mode adds to the level and tuning formats. Any mode's files may use these additions.
  std::span<const std::string_view> marker_kinds;
  void (*read_level)(TomlTable& top, Level&) = [](TomlTable&, Level&) {};
  void (*read_tuning)(TomlTable& top, sim::Tuning&) = [](TomlTable&, sim::Tuning&) {};

  const bots::Noticing* noticing = &bots::usual_noticing;  // for a player with human limits
  ServerBot bot;
  const CampaignRules* campaign = nullptr;
  const MatchRules* matches = nullptr;
  std::uint32_t shifts = 1;          // how many there are for Choices::shift to choose from
  std::span<const Tallied> tallies;  // with none, an ending has no time cards

  // Whether a game with these choices starts with a Begin command.
  bool needs_begin(const sim::Choices& choices) const {
    return campaign != nullptr || matches != nullptr || choices.shift > 1 || choices.lesson;
  }
};

}  // namespace nightshift::modes
