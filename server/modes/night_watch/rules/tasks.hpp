// The round's work: setting a task, finishing one, the generator, and the chores to be found.
#pragma once

#include "server/modes/night_watch/rules/interaction.hpp"

namespace nightshift::night_watch {

// Does nothing if the same task is already open.
void set_task(const Context& context, TaskKind kind, std::uint32_t subject = 0);
bool is_open(const NightState& mode_state, TaskKind kind, std::uint32_t subject = 0);
void finish_task(const Context& context, TaskKind kind, std::uint32_t subject = 0);

// The prompt that `use` shows for any task during a rage.
inline constexpr Prompt too_late =
    refusal(topic_kind::too_late, "It is too late. Get to the office");

// Whether the round has had as many tasks of one kind as it may.
bool has_enough_of(const ConstContext& context, TaskKind kind);

void cut_power(const Context& context);
void set_chore(const Context& context, std::optional<std::uint32_t> chore);
void find_chores(const Context& context);

// The task's title, phrased as an order, such as "Wind Major Tusk".
std::string title_of(const ConstContext& context, const Task& task);
Facts facts_of(const ConstContext& context, const Task& task);

// Counts the unfinished tasks, including those that the round's schedule has yet to set.
int count_undone(const NightState& mode_state);
bool sets_a_task(const Occasion& occasion);

// Penalises the player for unfinished tasks, and clears the list.
void close_tasks(const Context& context);

extern const Use generator_use;
extern const Use chore_use;

}  // namespace nightshift::night_watch
