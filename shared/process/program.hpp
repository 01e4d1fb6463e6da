// What every program's main() has in common: how errors become messages and exit statuses.
#pragma once

#include <functional>
#include <string_view>

namespace nightshift::process {

inline constexpr int exit_done = 0;
inline constexpr int exit_failed = 1;
inline constexpr int exit_bad_input = 2;

// Returns the result of `body`. If `body` throws, prints "NAME: CAUSE" on standard error, and
// returns exit_bad_input for BadInput and exit_failed for anything else.
int run_program(std::string_view name, const std::function<int()>& body);

// Prints a line on standard error. It never throws: a terminal that has closed must not keep a
// program from finishing its files.
void print_notice(std::string_view line);

// Many systems start a process with a limit of 1,024 files, and allow it to ask for far more.
void raise_file_limit();

}  // namespace nightshift::process
