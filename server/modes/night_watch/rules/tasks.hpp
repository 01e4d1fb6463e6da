// The round's work: setting a task, finishing one, the generator, and the chores to be found.
#pragma once

#include "server/modes/night_watch/rules/interaction.hpp"

namespace nightshift::night {

// Does nothing if the same is already open.
void set_task(const Shift& shift, TaskKind kind, std::uint32_t subject = 0);
bool is_open(const NightState& own, TaskKind kind, std::uint32_t subject = 0);
void finish_task(const Shift& shift, TaskKind kind, std::uint32_t subject = 0);

// What `use` says of any task in a rage.
inline constexpr Prompt too_late{false, "It is too late. Get to the office"};

void cut_power(const Shift& shift);
void set_chore(const Shift& shift, std::optional<std::uint32_t> chore);
void find_chores(const Shift& shift);

// As an order, such as "Wind Major Tusk".
std::string title_of(const Facts& facts, const Task& task);

// Those not done, with those that the round's schedule has yet to set.
int count_undone(const NightState& own);
bool sets_a_task(const Occasion& occasion);

// Charges for what was left undone, and clears the list.
void close_tasks(const Shift& shift);

extern const Use generator_use;
extern const Use chore_use;

}  // namespace nightshift::night
